import type { MemberData } from '../../platform/data-declaration';

export const funnelData: MemberData = {
  collections: ['funnelWeeks'],
  export: 'The funnel holds weekly totals, which name nobody.',
  erase: 'The funnel holds weekly totals, which name nobody.',
};
