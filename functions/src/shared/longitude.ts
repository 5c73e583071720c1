/** Brings a longitude from a repeated copy of the world map back into -180 to 180. */
export function wrapLongitude(lon: number): number {
  if (Math.abs(lon) <= 180) return lon;
  return Number((((((lon + 180) % 360) + 360) % 360) - 180).toFixed(6));
}
