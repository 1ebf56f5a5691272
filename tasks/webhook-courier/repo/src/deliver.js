import { sign } from "./sign.js";

const ATTEMPTS = 3;

export async function deliver(hook, event, { send, sleep, now }) {
  const body = JSON.stringify(event);
  for (let attempt = 1; attempt <= ATTEMPTS; attempt++) {
    let status = 0;
    try {
      status = await send(hook.url, body, sign(hook.key, now(), body));
    } catch (error) {
      if (error.code !== "ECONNRESET") throw error;
    }
    if (status >= 200 && status < 300) return `delivered:${attempt}`;
    if (status === 410) {
      hook.disabled = true;
      return "gone";
    }
    if (status >= 400 && status < 500 && status !== 429) {
      return "rejected";
    }
    if (attempt < ATTEMPTS) await sleep(1000 * 2 ** attempt);
  }
  return "exhausted";
}
