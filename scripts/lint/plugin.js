import { importDirection } from './import-direction.js';
import { translatedText } from './translated-text.js';

export default {
  meta: { name: 'earnest' },
  rules: { 'import-direction': importDirection, 'translated-text': translatedText },
};
