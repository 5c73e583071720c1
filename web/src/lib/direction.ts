import { directionOf } from '@shared/i18n/languages';
import { currentLanguage } from '@shared/i18n/translate';

/** Multiplies a horizontal distance, so that positive is onward: right, or in Arabic left. */
export const onward = () => (directionOf(currentLanguage()) === 'rtl' ? -1 : 1);
