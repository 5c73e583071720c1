import { confirmMove, peekMove } from './move-account';
import { requestMove } from './request-move';

export const addressRoutes = [requestMove, peekMove, confirmMove];
