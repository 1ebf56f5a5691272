// One HTTP exchange, held in memory. undici's `request` would make a stream of each reply, which costs a tenth more.
import type { Dispatcher } from "undici";
import Agent from "undici/lib/dispatcher/agent.js";

// Node's own fetch gives up after 300 s whatever the deadline, which a slow local model can pass.
const agent = new Agent({ headersTimeout: 0, bodyTimeout: 0 });
const decoder = new TextDecoder();

export interface Posted extends Pick<Dispatcher.ResponseData, "statusCode" | "headers"> {
  text: string;
}

/** Follows no redirect. The signal covers the whole exchange, connecting and the reply's body included. */
export function post(
  { origin, pathname, search }: URL,
  headers: Record<string, string | undefined>,
  body: string,
  signal?: AbortSignal | null,
): Promise<Posted> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const chunks: Buffer[] = [];
    const reply: Posted = { statusCode: 0, headers: {}, text: "" };
    let exchange: Dispatcher.DispatchController | undefined;
    function abort(): void {
      exchange?.abort(signal?.reason);
      reject(signal?.reason);
    }
    signal?.addEventListener("abort", abort);
    agent.dispatch(
      { origin, path: pathname + search, method: "POST", headers, body },
      {
        onRequestStart(controller) {
          exchange = controller;
          if (signal?.aborted) controller.abort(signal.reason);
        },
        onResponseStart(_, statusCode, headers) {
          Object.assign(reply, { statusCode, headers });
        },
        onResponseData: (_, chunk) => chunks.push(chunk),
        onResponseEnd() {
          signal?.removeEventListener("abort", abort);
          reply.text = decoder.decode(Buffer.concat(chunks));
          resolve(reply);
        },
        onResponseError(_, error) {
          signal?.removeEventListener("abort", abort);
          reject(error);
        },
      },
    );
  });
}
