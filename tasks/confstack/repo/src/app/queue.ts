import { rawConfig } from "../config";

export function batchSize(jobs: number): number {
  return Math.ceil(jobs / Number(rawConfig("queue.workers")));
}

export function mayRetry(attempt: number): boolean {
  return attempt <= Number(rawConfig("queue.retries"));
}
