import { askForPose, ownVerification, sendSelfie } from './ask-for-badge';
import { selfieRequestRoutes } from './request-selfie';
import { decideSelfie, listSelfies, viewSelfie } from './review-selfie';

export const verificationRoutes = [
  ownVerification,
  askForPose,
  sendSelfie,
  listSelfies,
  viewSelfie,
  decideSelfie,
  ...selfieRequestRoutes,
];
