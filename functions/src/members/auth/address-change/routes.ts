import { type AfterMove, confirmMove, peekMove } from './move-account';
import { requestMove } from './request-move';

export const addressRoutes = (afterMove: AfterMove) => [
  requestMove,
  peekMove,
  confirmMove(afterMove),
];
