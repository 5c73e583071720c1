import { receiveComplaint } from './receive-complaint';
import {
  closeComplaint,
  escalateComplaint,
  listComplaints,
  tieComplaint,
  viewComplaint,
} from './review-complaints';

export const complaintRoutes = [
  receiveComplaint,
  listComplaints,
  viewComplaint,
  tieComplaint,
  escalateComplaint,
  closeComplaint,
];
