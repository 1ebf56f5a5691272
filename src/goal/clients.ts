import { join } from "node:path";
import { clientHome } from "../programs/client-home.ts";

/** `conversation` lists the variables that a client sets in its agent's shell to the id that it gives its hooks. */
export const CLIENTS = {
  claude: {
    title: "Claude Code",
    file: "settings.json",
    conversation: ["CLAUDE_CODE_SESSION_ID"],
  },
  codex: {
    title: "Codex",
    file: "hooks.json",
    conversation: ["CODEX_SESSION_ID", "CODEX_THREAD_ID"],
  },
};

export type Client = keyof typeof CLIENTS;
export const CLIENT_NAMES = Object.keys(CLIENTS) as Client[];

export const settingsOf = (client: Client): string => join(clientHome(client), CLIENTS[client].file);

/** The conversations whose shell this process runs in: two if one agent started the other. */
export const conversationsHere = (): string[] =>
  Object.values(CLIENTS).flatMap(
    ({ conversation }) => conversation.map((name) => process.env[name]).find(Boolean) ?? [],
  );
