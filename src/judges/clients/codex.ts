// Codex as a judge. It gets a home of its own, because no option stops it reading AGENTS.md and skills from the user's.

import { existsSync } from "node:fs";
import { symlink, writeFile } from "node:fs/promises";
import { homedir } from "node:os";
import { basename, join } from "node:path";
import { parse, stringify } from "smol-toml";
import * as z from "zod";
import { InputError } from "../../core/errors.ts";
import { isRecord } from "../../core/fields.ts";
import { parseJson } from "../../core/parse-json.ts";
import { excerpt } from "../../core/text.ts";
import { clientHome } from "../../programs/client-home.ts";
import { without } from "../../programs/run-program.ts";
import { ASSUMED_CONTEXT, outputCap } from "../transport.ts";
import { type Admit, BARE_SYSTEM, type Client, SCRATCH } from "./client.ts";
import { readCodexOutput } from "./codex-output.ts";
import { pick, readOwnSettings } from "./own-settings.ts";
import { query } from "./scratch.ts";

/** Codex refuses input past 1,048,576 characters, which a case for a window of this size stays under. */
const LARGEST_CONTEXT = 500_000;

const OFF = [
  ...["shell_tool", "unified_exec", "view_image", "goals", "hooks", "apps", "plugins", "multi_agent"],
  ...["image_generation", "sleep_tool", "tool_suggest", "memories", "shell_snapshot", "unbounded_connection_retries"],
];

const ISOLATION = {
  // These paths count from the config's own folder.
  model_catalog_json: "catalog.json",
  model_instructions_file: "system.md",
  // Sending metrics holds up the end of each call, by five seconds if their server is out of reach.
  analytics: { enabled: false },
  approval_policy: "never",
  web_search: "disabled",
  project_doc_max_bytes: 0,
  project_root_markers: [],
  include_environment_context: false,
  include_permissions_instructions: false,
  agents: { enabled: false },
  tools: { experimental_request_user_input: { enabled: false }, update_plan: { enabled: false } },
  skills: { include_instructions: false, bundled: { enabled: false } },
  features: Object.fromEntries(OFF.map((feature) => [feature, false])),
};

/** The tools that only a model's catalog entry can take away. */
const NO_TOOLS = {
  tool_mode: null,
  apply_patch_tool_type: null,
  experimental_supported_tools: [],
  multi_agent_version: null,
  supports_search_tool: false,
};

const CONNECTION = /^(model_providers?|(openai|chatgpt)_base_url|forced_(login_method|chatgpt_workspace_id))$/;
/** Any other CODEX_ variable may tie the judge to a session whose hook started us. */
const LOGIN_VARIABLE = /^CODEX_(API_KEY|ACCESS_TOKEN|CA_CERTIFICATE|REFRESH_TOKEN_URL_OVERRIDE)$/;

const catalogSchema = z.object({
  models: z.array(
    z.looseObject({
      slug: z.string(),
      context_window: z.number().nullish(),
      default_reasoning_level: z.string().nullish(),
      supported_reasoning_levels: z.array(z.looseObject({ effort: z.string() })).optional(),
    }),
  ),
});

/** A version manager's shim needs these to start Codex, and a provider's login may. Codex reads no prompt from them. */
const KEPT_IN_HOME = [".asdf", ".tool-versions", ".volta", ".nodenv", ".local", ".config", ".aws", ".azure"];

async function link(target: string, folder: string): Promise<void> {
  if (existsSync(target)) await symlink(target, join(folder, basename(target)));
}

/** Makes the scratch folder both of Codex's homes, since skills are also read from ~/.agents. */
function homeWith(connection: object, login?: string): Admit {
  return async (folder) => {
    const config = join(folder, "config.toml");
    await writeFile(config, stringify({ ...connection, ...(await readOwnSettings(config, parse)) }));
    // Codex writes refreshed tokens through the link. With a copy, the user would be left with spent ones.
    if (login) await link(login, folder);
    for (const name of KEPT_IN_HOME) await link(join(homedir(), name), folder);
    const inherited = without((name) => name.startsWith("CODEX_") && !LOGIN_VARIABLE.test(name));
    return { ...inherited, CODEX_HOME: folder, HOME: folder, USERPROFILE: folder };
  };
}

async function catalogEntry(model: string) {
  const { stdout, stderr } = await query("codex", ["debug", "models", "--bundled"], homeWith({}));
  const models = catalogSchema.safeParse(parseJson(stdout)).data?.models;
  if (!models)
    throw new InputError(
      `this Codex does not list its models, so its tools cannot be turned off. Update it. ${excerpt(stderr, 300)}`,
    );
  const entry = models.find(({ slug }) => slug === model);
  if (entry) return entry;
  const known = models.flatMap(({ slug, visibility }) => (visibility === "hide" ? [] : slug));
  throw new InputError(`this Codex has no model "${model}". Update it, or choose from: ${known.join(", ")}`);
}

export const codex: Client = {
  command: "codex",
  title: "Codex",
  vendor: "openai",
  npmPackage: "@openai/codex",
  loginCommand: "codex login",
  read: readCodexOutput,

  async inspect(asked, settings) {
    const model = asked || "gpt-6-luna";
    const entry = await catalogEntry(model);
    const effort = settings.effort ?? entry.default_reasoning_level ?? undefined;
    const efforts = entry.supported_reasoning_levels?.map((level) => level.effort);
    if (effort && efforts && !efforts.includes(effort))
      throw new InputError(`${model} has no effort "${effort}" in Codex. Choose from: ${efforts.join(", ")}`);
    const context = Math.min(settings.contextTokens ?? entry.context_window ?? ASSUMED_CONTEXT, LARGEST_CONTEXT);

    const home = clientHome("codex");
    const file = await readOwnSettings(join(home, "config.toml"), parse);
    const own = { ...file, ...pick(isRecord(file.profiles) && file.profiles[String(file.profile)], CONNECTION) };
    const providers = isRecord(own.model_providers) ? own.model_providers : {};
    const provider = providers[String(own.model_provider)];
    const admit = homeWith(pick(own, CONNECTION), join(home, "auth.json"));
    const config = stringify({
      ...ISOLATION,
      model_context_window: settings.contextTokens,
      model_reasoning_effort: effort,
    });

    return {
      model,
      effort,
      context,
      // Codex takes no cap. This much is kept free for the reply.
      maxOutputTokens: outputCap(16_000, context),
      route: JSON.stringify([pick(own, /^model_provider$|_base_url$/), pick(provider, /^base_url$/)]),

      launch: ({ system, user }, schema) => ({
        args: [
          ...["exec", "--json", "--ephemeral", "--ignore-rules", "--skip-git-repo-check", "-s", "read-only"],
          ...["-m", model, "--output-schema", `${SCRATCH}/schema.json`, "-"],
        ],
        env: {},
        files: { "config.toml": config, "system.md": system || BARE_SYSTEM, "schema.json": JSON.stringify(schema) },
        input: user,
      }),

      async logIn() {
        const needsLogin = isRecord(provider)
          ? provider.requires_openai_auth === true
          : (own.model_provider ?? "openai") === "openai";
        const isReady =
          !needsLogin || process.env.CODEX_API_KEY || (await query("codex", ["login", "status"], admit)).exitCode === 0;
        if (!isReady && /keyring|auto/.test(String(own.cli_auth_credentials_store))) {
          throw new InputError(
            `The codex judge cannot use a login in the system's keyring. Set cli_auth_credentials_store = "file" in ${join(home, "config.toml")} and run "codex login".`,
          );
        }
        if (!isReady) return undefined;
        const catalog = JSON.stringify({ models: [{ ...entry, ...NO_TOOLS }] });
        return async (folder) => {
          await writeFile(join(folder, "catalog.json"), catalog);
          return admit(folder);
        };
      },
    };
  },
};
