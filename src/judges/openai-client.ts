import OpenAI, { APIError, type ClientOptions } from "openai";
import type { Connection } from "./api.ts";
import { readersOf, sdkOptions, sender, toResponse } from "./http.ts";

const NO_HEADERS = new Headers();
const JSON_HEADERS = new Headers({ "content-type": "application/json" });

export class OpenAiClient extends OpenAI {
  protected readonly connection: Connection;

  constructor(connection: Connection, more?: ClientOptions) {
    super({ ...sdkOptions(connection), adminAPIKey: null, ...more });
    this.connection = connection;
  }

  /** The SDK keeps only a body's `error` key, and so loses the errors of Gemini and vLLM. */
  protected override makeStatusError(status: number, body: object, message: string | undefined, headers: Headers) {
    return APIError.generate(status, body && { error: body }, message, headers);
  }
}

/** For one judge's calls. They differ only in their body, and building the rest anew is a third of a call's CPU time. */
export class OpenAiCaller extends OpenAiClient {
  #send: ReturnType<typeof sender> | undefined;

  override async buildRequest({ body, signal, ...options }: Parameters<OpenAI["buildRequest"]>[0]) {
    if (!this.#send) {
      const { url, req } = await super.buildRequest({ ...options, body: {} });
      this.#send = sender(this.connection, url, req.headers);
    }
    return {
      url: options.path,
      timeout: this.timeout,
      req: { headers: NO_HEADERS, body: JSON.stringify(body), signal },
    };
  }

  /** The caller's signal carries the deadline. The usual reply comes back as just the fields that the SDK reads. */
  override async fetchWithTimeout(_url: unknown, request: RequestInit = {}): Promise<Response> {
    const posted = await (this.#send as ReturnType<typeof sender>)(request);
    const isUsual = posted.statusCode === 200 && String(posted.headers["content-type"]).startsWith("application/json");
    return isUsual
      ? ({ ok: true, status: 200, headers: JSON_HEADERS, ...readersOf(posted.text) } as Response)
      : toResponse(posted);
  }
}
