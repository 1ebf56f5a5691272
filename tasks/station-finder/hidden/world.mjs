export function points(count, seed, maxLat) {
  let state = seed;
  const next = () => (state = (state * 48271) % 2147483647) / 2147483647;
  const round = (x) => Math.round(x * 1000) / 1000;
  return Array.from({ length: count }, () => ({ lat: round((next() * 2 - 1) * maxLat), lon: round(next() * 360 - 180) }));
}

export function nearestId(stations, p) {
  const r = Math.PI / 180;
  const closeness = (s) =>
    Math.sin(s.lat * r) * Math.sin(p.lat * r) + Math.cos(s.lat * r) * Math.cos(p.lat * r) * Math.cos((s.lon - p.lon) * r);
  return stations.reduce((best, s) => (closeness(s) > closeness(best) ? s : best)).id;
}
