import { homedir } from "node:os";
import { join, resolve } from "node:path";

const VARIABLES = { claude: "CLAUDE_CONFIG_DIR", codex: "CODEX_HOME" };

/** Where a client keeps the user's settings, login and logs. */
export const clientHome = (client: keyof typeof VARIABLES): string =>
  resolve(process.env[VARIABLES[client]] || join(homedir(), `.${client}`));
