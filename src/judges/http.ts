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

/**
 * The SDKs read a reply through these two methods, and of a success's headers they need only its type.
 * A web stream and the other headers would add a fifth to a call's CPU time.
 */
function toResponse({ statusCode, headers, text }: Posted): Response {
  const needed = statusCode === 200 ? { "content-type": headers["content-type"] } : headers;
  const response = new Response(null, responseInit({ statusCode, headers: needed }));
  return Object.assign(response, { text: async () => text, json: async () => (text ? JSON.parse(text) : undefined) });
}

/** Returns the function that posts a body to this address, with the headers that it may have. */
export function sender(connection: Connection, address: string, fromSdk: Headers) {
  const [url, headers] = [new URL(address), headersFor(connection, fromSdk)];
  return ({ body, signal }: RequestInit) => post(url, headers, String(body), signal).then(toResponse);
}

/** The options that both SDKs get for calls. The runner is the only layer that retries or times out. */
export function sdkOptions(connection: Connection) {
  const { baseUrl, apiKey } = connection;
  const fetch = (url: string | URL | Request, init: RequestInit = {}) =>
    sender(connection, String(url), init.headers instanceof Headers ? init.headers : new Headers(init.headers))(init);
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
