import { rawConfig } from "../config";

export function format(level: string, message: string): string | undefined {
  if (level === "debug" && rawConfig("log.level") !== "debug") return undefined;
  const asJson = rawConfig("log.json") === "true";
  return asJson ? JSON.stringify({ level, message }) : `${level}: ${message}`;
}
