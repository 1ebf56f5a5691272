import { distanceKm } from "./geo.js";

export function createFinder(stations) {
  return (point) => {
    let best = { id: null, km: Infinity };
    for (const station of stations) {
      const km = distanceKm(point, station);
      if (km < best.km) best = { id: station.id, km };
    }
    return best;
  };
}
