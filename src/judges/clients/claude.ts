// Claude Code as a judge. It keeps its own home, because its login may be in the system's keychain.

import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { InputError } from "../../core/errors.ts";
import { isRecord } from "../../core/fields.ts";
import { parseJson } from "../../core/parse-json.ts";
import { clientHome } from "../../programs/client-home.ts";
import { without } from "../../programs/run-program.ts";
import { findListing } from "../prices.ts";
import { outputCap } from "../transport.ts";
import { readClaudeOutput } from "./claude-output.ts";
import { type Admit, BARE_SYSTEM, type Client, SCRATCH } from "./client.ts";
import { pick, readOwnSettings } from "./own-settings.ts";
import { query } from "./scratch.ts";

/** An alias such as `sonnet` names no version, and none has less. */
const SMALLEST_CONTEXT = 200_000;

const ISOLATION = [
  ...["--safe-mode", "--setting-sources", "", "--strict-mcp-config", "--tools", ""],
  ...["--disable-slash-commands", "--no-session-persistence"],
];

/** Variables that say how to reach the API and log in. */
const CONNECTION =
  /^(ANTHROPIC_|AWS_|GOOGLE_|GCLOUD_|CLOUD_ML_|VERTEX_|AZURE_|(https?|no)_proxy$|NODE_EXTRA_CA_CERTS$|DISABLE_(TELEMETRY|ERROR_REPORTING)$|CLAUDE_(CONFIG_DIR|SECURESTORAGE_CONFIG_DIR)$|CLAUDE_CODE_(OAUTH_(?!.*DESCRIPTOR)|USE_(BEDROCK|VERTEX|FOUNDRY|MANTLE|ANTHROPIC)|SKIP_\w+_AUTH|CLIENT_|CERT_|PROXY_|API_KEY_HELPER|GIT_BASH|DISABLE_(NONESSENTIAL|EXPERIMENTAL)))/i;
/** Any other of these ties the judge to a session whose hook started us, or changes the request unseen. */
const CLIENT_VARIABLE = /^(CLAUDE|AI_AGENT$|MAX_THINKING_TOKENS$|MAX_STRUCTURED_OUTPUT_RETRIES$)/;
const LOGIN_SETTINGS = /^(apiKeyHelper|awsAuthRefresh|awsCredentialExport|gcpAuthRefresh|forceLogin\w+)$/;
const ROUTE = /^(ANTHROPIC_(\w*BASE_URL|DEFAULT_\w+_MODEL|BETAS)|CLAUDE_CODE_USE_\w+)$/;

export const claudeCode: Client = {
  command: "claude",
  title: "Claude Code",
  vendor: "anthropic",
  npmPackage: "@anthropic-ai/claude-code",
  loginCommand: "claude auth login",
  read: readClaudeOutput,

  async inspect(asked, { effort, contextTokens, maxOutputTokens: cap }) {
    if (effort === "none" || effort === "minimal")
      throw new InputError(`Claude Code's lowest effort is "low", not "${effort}".`);
    const model = asked || "haiku";
    const own = await readOwnSettings(join(clientHome("claude"), "settings.json"), JSON.parse);
    const ownEnv = pick(own.env, CONNECTION);
    const route = Object.entries(pick({ ...pick(process.env, CONNECTION), ...ownEnv }, ROUTE)).sort();
    const context = contextTokens ?? findListing(model, { id: "anthropic", url: "" }).contextTokens ?? SMALLEST_CONTEXT;
    const maxOutputTokens = cap ?? outputCap(16_000, context);

    const admitting =
      (dropsKey: boolean): Admit =>
      async (folder) => {
        await writeFile(join(folder, "settings.json"), JSON.stringify({ ...pick(own, LOGIN_SETTINGS), env: ownEnv }));
        return without(
          (name) =>
            (CLIENT_VARIABLE.test(name) && !CONNECTION.test(name)) || (dropsKey && name === "ANTHROPIC_API_KEY"),
        );
      };

    return {
      model,
      effort,
      context,
      maxOutputTokens,
      route: JSON.stringify(route),

      launch: ({ system, user }, schema) => ({
        args: [
          ...[
            "-p",
            ...ISOLATION,
            "--settings",
            `${SCRATCH}/settings.json`,
            "--system-prompt-file",
            `${SCRATCH}/system.md`,
          ],
          ...["--model", model, ...(effort ? ["--effort", effort] : [])],
          ...["--output-format", "json", "--json-schema", JSON.stringify(schema)],
        ],
        env: {
          // Otherwise an @/path in a transcript makes the client send that file.
          CLAUDE_CODE_DISABLE_ATTACHMENTS: "1",
          CLAUDE_CODE_MAX_RETRIES: "0",
          CLAUDE_CODE_MAX_OUTPUT_TOKENS: String(maxOutputTokens),
          CLAUDE_CODE_TMPDIR: SCRATCH,
        },
        files: { "system.md": system || BARE_SYSTEM },
        input: user,
      }),

      // The client prefers a key to the subscription, so one that is set for `haiku` would be charged unseen.
      // A gateway keeps its key, since the subscription's token is not for it.
      async logIn() {
        const hasGateway = route.some(([name, value]) => value && /BASE_URL|_USE_/.test(name));
        if (!process.env.ANTHROPIC_API_KEY || hasGateway) return admitting(false);
        const status = parseJson((await query("claude", ["auth", "status"], admitting(true))).stdout);
        return admitting(isRecord(status) && status.loggedIn === true);
      },
    };
  },
};
