// The package's index also loads its fetch, cache and WebSocket code, which takes three times as long.
declare module "undici/lib/dispatcher/agent.js" {
  export { Agent as default } from "undici";
}
