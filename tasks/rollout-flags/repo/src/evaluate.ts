import { bucket } from "./bucket";

export interface Flag {
  key: string;
  percent: number;
  killed?: boolean;
  allow?: string[];
  deny?: string[];
  expires?: string;
}

export function isOn(flag: Flag, user: string, today = "2026-01-05"): boolean {
  if (flag.killed) return false;
  if (flag.allow?.includes(user)) return true;
  if (flag.deny?.includes(user)) return false;
  if (flag.expires && today > flag.expires) return true;
  return bucket(flag.key, user) < flag.percent;
}
