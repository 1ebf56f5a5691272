import { createHmac } from "node:crypto";

export function sign(key, timestamp, body) {
  const digest = createHmac("sha256", key).update(`${timestamp}.${body}`).digest("hex");
  return `t=${timestamp},v1=${digest}`;
}
