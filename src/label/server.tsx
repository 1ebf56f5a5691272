// Serves the page on loopback. The page holds no data, and every request for data needs the token.
import { hash, randomBytes, timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import * as z from "zod";
import { check, codeOf, FieldError, InputError, messageOf } from "../core/errors.ts";
import { STATUSES } from "../core/status.ts";
import { MB } from "../files/text.ts";
import { renderPage, webAsset } from "../report/html/page.tsx";
import { Conflict, type Desk } from "./desk.ts";

const MAX_REQUEST = MB;
const HEADERS = {
  "cache-control": "no-store",
  "content-security-policy": "frame-ancestors 'none'",
  "cross-origin-resource-policy": "same-origin",
  "x-content-type-options": "nosniff",
};

const target = z.object({ id: z.string(), version: z.string() });
const viewRequest = z.object({ skipped: z.array(z.string()).default([]), prefer: z.string().optional() });
const labelRequest = target.extend({ label: z.enum(STATUSES), note: z.string().default("") });

const ROUTES = new Map<string | undefined, (desk: Desk, body: unknown) => Promise<object>>([
  ["/api/view", (desk, body) => desk.view(check(viewRequest, body))],
  ["/api/label", (desk, body) => desk.label(check(labelRequest, body))],
  ["/api/undo", (desk, body) => desk.undo(check(target, body))],
]);

type Answer = [status: number, body: string | object];
const refusal = (status: number, error: string): Answer => [status, { error }];
const isSame = (a: string, b: string) => timingSafeEqual(hash("sha256", a, "buffer"), hash("sha256", b, "buffer"));

/** The Host check stops DNS rebinding. Any port passes it, so that the page works through an SSH tunnel. */
function isOwn({ headers: { host = "", origin } }: IncomingMessage): boolean {
  return /^(127\.0\.0\.1|localhost)(:\d+)?$/.test(host) && (origin === undefined || origin === `http://${host}`);
}

async function callDesk(request: IncomingMessage, desk: Desk): Promise<Answer> {
  const route = request.method === "POST" && ROUTES.get(request.url);
  if (!route) return refusal(404, "There is no such page.");
  if (!(Number(request.headers["content-length"]) <= MAX_REQUEST))
    return refusal(413, `A request must state its length, which is at most ${MAX_REQUEST / MB} MB.`);
  try {
    const body: unknown = await text(request)
      .then(JSON.parse)
      .catch(() => undefined);
    return [200, await route(desk, body)];
  } catch (error) {
    return refusal(error instanceof Conflict ? 409 : error instanceof FieldError ? 400 : 500, messageOf(error));
  }
}

export async function serve(desk: Desk, port: number): Promise<{ url: string; close(): Promise<void> }> {
  const token = randomBytes(24).toString("base64url");
  const page = renderPage({
    title: "crossjudge: label cases",
    css: webAsset("label.css"),
    script: webAsset("label.js"),
    connects: true,
    body: <div id="app" />,
  }).join("");

  async function answer(request: IncomingMessage): Promise<Answer> {
    if (!isOwn(request)) return refusal(403, "Requests from other hosts and origins are refused.");
    if (request.method === "GET" && request.url === "/") return [200, page];
    if (!isSame(request.headers.authorization ?? "", `Bearer ${token}`))
      return refusal(401, "Open the whole address that crossjudge label printed. It is new at each start.");
    return callDesk(request, desk);
  }

  const server = createServer(async (request, response) => {
    const [status, body] = await answer(request);
    const isPage = typeof body === "string";
    response.writeHead(status, {
      ...HEADERS,
      "content-type": isPage ? "text/html; charset=utf-8" : "application/json",
    });
    response.end(isPage ? body : JSON.stringify(body));
  });
  try {
    await once(server.listen(port, "127.0.0.1"), "listening");
  } catch (error) {
    throw codeOf(error) === "EADDRINUSE"
      ? new InputError(`--port ${port} is in use. Leave it out for a free one.`)
      : error;
  }
  return {
    // Browsers send a fragment to no server.
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/#${token}`,
    async close() {
      server.close();
      await desk.close().finally(() => server.closeAllConnections());
    },
  };
}
