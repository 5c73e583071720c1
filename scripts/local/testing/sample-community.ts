// Tests run as this community, so that they pass whatever an operator has put into community.ts.
import { community } from '../../../functions/src/shared/community.ts';
import type { Community } from '../../../functions/src/shared/schemas/community';

export const sampleCommunity: Community = {
  name: 'Earnest',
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
  // The operator may have deleted the sample's file.
  logo: community.logo,
  languages: ['en', 'es', 'de', 'ar'],
  map: { lat: 51.48, lon: 0, zoom: 3 },
  units: { distance: 'km', height: 'cm' },
  operator: {
    legalName: 'Sample Operator Ltd',
    address: '1 Sample Street, Sampletown',
    email: 'operator@example.com',
  },
  admission: 'open',
  invitationsPerMember: 5,
  staffNeedPasskey: false,
  supporterPlan: null,
};
