export const TRIP_KINDS = ['visit', 'move'] as const;
export type TripKind = (typeof TRIP_KINDS)[number];

/** How far from today a trip's dates may lie. */
export const TRIP_HORIZON_DAYS = 730;
