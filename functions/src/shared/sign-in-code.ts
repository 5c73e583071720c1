import { latinDigits } from './digits';

/** A code as it was typed or pasted, without the spaces, dashes and invisible marks in it. */
export const plainCode = (text: string) => latinDigits(text).replace(/[\s\p{Dash}]/gu, '');
