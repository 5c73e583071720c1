import { useLocation } from 'react-router-dom';

/** The history state with which the wizard leads on to the feed. */
export const FROM_WIZARD = 'from-wizard';

export const useIsFromWizard = () => useLocation().state === FROM_WIZARD;
