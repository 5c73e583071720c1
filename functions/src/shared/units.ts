export const DISTANCE_UNITS = ['km', 'mi'] as const;
export const HEIGHT_UNITS = ['cm', 'ft'] as const;
