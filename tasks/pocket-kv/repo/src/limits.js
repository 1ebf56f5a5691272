export function hit(store, client, max = 3) {
  if (store.get(`ban:${client}`)) return false;
  const count = (store.get(`hits:${client}`) ?? 0) + 1;
  store.set(`hits:${client}`, count, 60);
  if (count > max) store.set(`ban:${client}`, true, 15 * 60);
  return count <= max;
}
