const IDLE = 1800;

export function login(store, token, user) {
  store.set(`session:${token}`, user, IDLE);
  store.set(`last-login:${user}`, store.now(), 0);
}

export function touch(store, token) {
  const user = store.get(`session:${token}`);
  if (user) store.set(`session:${token}`, user, IDLE);
  return user;
}
