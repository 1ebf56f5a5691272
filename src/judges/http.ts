import type { Connection } from "./api.ts";
import { type Posted, post } from "./post.ts";

/**
 * Both SDKs add headers from the environment (OPENAI_ORG_ID, *_CUSTOM_HEADERS, ...) to requests for any endpoint.
 * An endpoint that those were not set for gets only these.
 */
export function headersFor(
  { apiKey, usesEnvironment }: Connection,
  fromSdk: Headers,
): Record<string, string | undefined> {
  if (usesEnvironment) return Object.fromEntries(fromSdk);
  return {
    accept: "application/json",
    "content-type": "application/json",
    "user-agent": "crossjudge",
    "anthropic-version": fromSdk.get("anthropic-version") ?? undefined,
    authorization: apiKey && `Bearer ${apiKey}`,
  };
}

export function responseInit({ statusCode, headers }: Omit<Posted, "text">): ResponseInit {
  return { status: statusCode, headers: Object.entries(headers).map(([name, value]) => [name, String(value)]) };
}

/** The SDKs read a reply through these two methods. A web stream would add a tenth to a call's CPU time. */
export const readersOf = (text: string) => ({
  text: async () => text,
  json: async (): Promise<unknown> => (text ? JSON.parse(text) : undefined),
});

export const toResponse = (posted: Posted): Response =>
  Object.assign(new Response(null, responseInit(posted)), readersOf(posted.text));

/** Returns the function that posts a body to this address, with the headers that it may have. */
export function sender(connection: Connection, address: string, fromSdk: Headers) {
  const [url, headers] = [new URL(address), headersFor(connection, fromSdk)];
  return ({ body, signal }: RequestInit) => post(url, headers, String(body), signal);
}

/** The options that both SDKs get for calls. The runner is the only layer that retries or times out. */
export function sdkOptions(connection: Connection) {
  const { baseUrl, apiKey } = connection;
  const fetch = (url: string | URL | Request, init: RequestInit = {}) =>
    sender(
      connection,
      String(url),
      init.headers instanceof Headers ? init.headers : new Headers(init.headers),
    )(init).then(toResponse);
  // Without some key the SDKs would look for one in the environment and on disk.
  return {
    baseURL: baseUrl,
    apiKey: apiKey ?? "none",
    fetch,
    maxRetries: 0,
    timeout: 2 ** 31 - 1,
    logLevel: "off" as const,
  };
}
