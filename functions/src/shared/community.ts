// All that makes this site yours. docs/operators/launching.md explains each part, and
// `npm run deploy -- --check` says what is still to mend. Every visitor can read what is here.
import type { Community } from './schemas/community';

export const community: Community = {
  name: 'Earnest',
  // The landing page sets what follows the first comma in the accent colour.
  tagline: {
    en: 'Intent-driven dating, without the noise.',
    es: 'Citas con intención, sin ruido.',
    de: 'Dating mit Absicht, ohne den Lärm.',
    ar: 'تعارف بنيّة واضحة، بلا ضجيج.',
  },
  colours: {
    light: { accent: '#b23a26', page: '#faf5ee', text: '#2a211c' },
    dark: { accent: '#f2917a', page: '#191412', text: '#f4ece3' },
  },
  // A file in web/public. Tinted, only its shape counts, and it is drawn in the accent colour.
  logo: { file: 'logo.svg', tinted: true },

  // The first is for someone whose browser asks for none of them.
  languages: ['en', 'es', 'de', 'ar'],
  map: { lat: 51.48, lon: 0, zoom: 3 },
  units: { distance: 'km', height: 'cm' },

  operator: {
    legalName: 'Sample Operator Ltd',
    address: '1 Sample Street, Sampletown',
    email: 'operator@example.com',
  },

  // 'open', 'invite' or 'waitlist'.
  admission: 'open',
  invitationsPerMember: 5,

  // With true, staff reach the console only after signing in with a passkey.
  staffNeedPasskey: false,

  // Or: { price: 4, currency: 'EUR', per: 'month', paysFor: 'Servers and moderators’ time.',
  //       checkoutUrl: 'https://…', cancelUrl: 'https://…' }
  supporterPlan: null,
};
