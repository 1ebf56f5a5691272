import { EARTH_KM, rad } from "./geo.js";

/** A lower bound on the distance between two points, with no trigonometry. */
export function lowerBoundKm(a, b) {
  const northSouth = rad(Math.abs(a.lat - b.lat));
  const turn = Math.abs(a.lon - b.lon);
  const eastWest = 0.2 * rad(Math.min(turn, 360 - turn));
  return EARTH_KM * Math.max(northSouth, eastWest);
}
