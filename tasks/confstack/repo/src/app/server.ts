import { rawConfig } from "../config";

export function listenUrl(): string {
  const scheme = rawConfig("http.tls") === "true" ? "https" : "http";
  const port = Number(rawConfig("http.port"));
  return `${scheme}://${rawConfig("http.host")}:${port}`;
}
