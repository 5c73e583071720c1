import { receiveComplaint } from './receive-complaint';
import { closeComplaint, listComplaints, viewComplaint } from './review-complaints';

export const complaintRoutes = [receiveComplaint, listComplaints, viewComplaint, closeComplaint];
