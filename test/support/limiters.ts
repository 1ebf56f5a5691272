// The ways in which servers limit a rate.

/** Takes a time in milliseconds and a request's size, which is 1 on average. Returns 0 to admit it, or else the wait until it would. */
export type Limiter = (now: number, size?: number) => number;

export function tokenBucket(perSecond: number, burst: number): Limiter {
  let [tokens, last] = [burst, 0];
  return (now, size = 1) => {
    tokens = Math.min(burst, tokens + ((now - last) * perSecond) / 1000);
    last = now;
    if (tokens < size) return ((size - tokens) / perSecond) * 1000;
    tokens -= size;
    return 0;
  };
}

/** `phase` is the share of the first window that has passed at time 0. */
export function fixedWindow(perSecond: number, seconds: number, phase = 0): Limiter {
  let [end, used] = [0, 0];
  return (now, size = 1) => {
    if (now >= end) [end, used] = [(Math.floor(now / 1000 / seconds + phase) + 1 - phase) * seconds * 1000, 0];
    if (used + size > perSecond * seconds) return end - now;
    used += size;
    return 0;
  };
}

export function slidingWindow(perSecond: number, seconds: number): Limiter {
  const ends: number[] = [];
  return (now) => {
    const wait = (ends.at(-Math.round(perSecond * seconds)) ?? 0) - now;
    if (wait <= 0) ends.push(now + seconds * 1000);
    return Math.max(0, wait);
  };
}

/** A sliding window as many gateways estimate it: this window's count, and the last one's in proportion to their overlap. */
export function weightedWindow(perSecond: number, seconds: number): Limiter {
  const counts: number[] = [];
  return (now) => {
    const [window, passed] = [Math.floor(now / 1000 / seconds), (now / 1000 / seconds) % 1];
    const [last = 0, used = 0] = [counts[window - 1], counts[window]];
    const excess = last * (1 - passed) + used + 1 - perSecond * seconds;
    if (excess > 1e-6) return Math.min(1 - passed, excess / last) * seconds * 1000;
    counts[window] = used + 1;
    return 0;
  };
}

/** A bucket that is topped up once a second. */
export function steppedBucket(perSecond: number, burst: number): Limiter {
  const bucket = tokenBucket(perSecond, burst);
  return (now) => {
    const wait = bucket(now - (now % 1000));
    return wait && Math.ceil(wait / 1000) * 1000 - (now % 1000);
  };
}

/** A window in which refused requests count too. */
export function strictWindow(perSecond: number, seconds: number): Limiter {
  const ends: number[] = [];
  return (now) => {
    const wait = (ends.at(-Math.round(perSecond * seconds)) ?? 0) - now;
    ends.push(now + seconds * 1000);
    return Math.max(0, wait);
  };
}

/** So many requests at once, each for `ms` give or take half. */
export function slots(count: number, ms: number): Limiter {
  let ends: number[] = [];
  return (now) => {
    ends = ends.filter((end) => end > now);
    if (ends.length >= count) return Math.min(...ends) - now;
    ends.push(now + ms * (0.5 + Math.random()));
    return 0;
  };
}
