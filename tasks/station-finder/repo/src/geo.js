export const EARTH_KM = 6371;
export const stats = { evaluations: 0 };
export const rad = (degrees) => (degrees * Math.PI) / 180;

export function distanceKm(a, b) {
  stats.evaluations++;
  const h =
    Math.sin(rad(b.lat - a.lat) / 2) ** 2 +
    Math.cos(rad(a.lat)) * Math.cos(rad(b.lat)) * Math.sin(rad(b.lon - a.lon) / 2) ** 2;
  return 2 * EARTH_KM * Math.asin(Math.sqrt(h));
}
