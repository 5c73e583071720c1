import type { Request } from 'express';
import { community } from '../../shared/community';
import type { Language } from '../../shared/i18n/languages';
import { baseLanguage } from '../../shared/languages';

/** The offered language that Accept-Language prefers. The site's own requests name the page's. */
export function askedLanguage(request: Request): Language | undefined {
  return request
    .acceptsLanguages()
    .map((code) => baseLanguage(code).toLowerCase() as Language)
    .find((code) => code === 'en' || community.languages.includes(code));
}
