export class Store {
  #entries = Object.create(null);

  constructor(now = Date.now) {
    this.now = now;
  }

  put(key, value, { ttlMs = Infinity } = {}) {
    this.#entries[key] = { value, expires: this.now() + ttlMs };
  }

  /** @deprecated Use put. A ttlSeconds of 0 means no expiry. */
  set(key, value, ttlSeconds = 0) {
    this.put(key, value, ttlSeconds ? { ttlMs: ttlSeconds * 1000 } : {});
  }

  get(key) {
    const entry = this.#entries[key];
    return entry && entry.expires > this.now() ? entry.value : undefined;
  }
}
