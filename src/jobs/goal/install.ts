import { isUtf8 } from "node:buffer";
import * as fs from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { InputError, messageOf } from "../../core/errors.ts";
import { shipped } from "../../core/shipped.ts";
import { singleQuoted } from "../../core/text.ts";
import { withLock } from "../../files/lock.ts";
import { CLIENT_NAMES, type Client, settingsOf } from "../../goal/clients.ts";
import { installedCommand, withHook, withoutHook } from "../../goal/hook-settings.ts";
import { checkHookTimeout } from "../../goal/stop.ts";
import { goalsFolder, type StoreOptions } from "../../goal/store.ts";

const MAIN = shipped("dist/cli/main.cjs");

export interface InstallOptions extends StoreOptions {
  /** Default: those whose settings folder exists, or else both. */
  clients?: readonly Client[];
  /** The seconds that checks and judge may take together at one stop. Default 600. */
  timeout?: number;
}

export interface HookChange {
  client: Client;
  path: string;
  changed: boolean;
}

const quoted = (path: string) =>
  process.platform === "win32" ? `"${path.replaceAll("\\", "/")}"` : singleQuoted(path);

/** The folder is fixed here because a repository's own settings can change the hook's environment. */
const goalsFlag = (options: StoreOptions) => `--goals ${quoted(goalsFolder(options))}`;

function readSettings(path: string): string {
  const bytes = fs.existsSync(path) ? fs.readFileSync(path) : Buffer.alloc(0);
  if (!isUtf8(bytes)) throw new InputError(`${path}: is not UTF-8 text. Nothing was changed.`);
  return bytes.toString();
}

/** Where a write must go for a symbolic link to stay one, even if its target is yet to be made. */
function target(path: string): string {
  if (fs.existsSync(path)) return fs.realpathSync(path);
  fs.mkdirSync(dirname(path), { recursive: true });
  const real = join(fs.realpathSync(dirname(path)), basename(path));
  // Unlike existsSync, this throws on a loop of links.
  fs.statSync(real, { throwIfNoEntry: false });
  const isLink = fs.lstatSync(real, { throwIfNoEntry: false })?.isSymbolicLink();
  return isLink ? target(resolve(dirname(real), fs.readlinkSync(real))) : real;
}

async function editSettings(clients: readonly Client[], edit: (text: string, path: string) => string) {
  const unknown = clients.find((client) => !CLIENT_NAMES.includes(client));
  if (unknown !== undefined) throw new InputError(`Unknown client "${unknown}". Choose ${CLIENT_NAMES.join(" or ")}.`);
  // Every file is tried before any is written.
  const changes = [...new Set(clients)].map((client): HookChange => {
    const path = settingsOf(client);
    const text = readSettings(path);
    const changed = edit(text, path) !== text;
    if (changed && fs.existsSync(path)) fs.accessSync(path, fs.constants.W_OK);
    return { client, path, changed };
  });
  for (const { path } of changes.filter(({ changed }) => changed)) {
    const real = target(path);
    await withLock(real, async (scratch) => {
      const old = fs.statSync(real, { throwIfNoEntry: false });
      fs.writeFileSync(scratch, edit(readSettings(real), path), { mode: 0o600, flush: true });
      if (old && process.getuid?.() === 0) fs.chownSync(scratch, old.uid, old.gid);
      if (old) fs.chmodSync(scratch, old.mode);
      fs.renameSync(scratch, real);
    });
  }
  return changes;
}

/** Adds the Stop hook to the clients' user settings, or brings it up to date. */
export async function installHook(options: InstallOptions = {}): Promise<HookChange[]> {
  const timeout = checkHookTimeout(options.timeout);
  if (/[\\/]_npx[\\/]/.test(MAIN))
    throw new InputError("This copy of crossjudge is in npx's cache, which npm may empty. Install it for good first.");
  const command = `${quoted(process.execPath)} ${quoted(MAIN)} goal hook ${goalsFlag(options)} --timeout ${timeout}`;
  const inUse = CLIENT_NAMES.filter((client) => fs.existsSync(dirname(settingsOf(client))));
  const clients = options.clients ?? (inUse.length > 0 ? inUse : CLIENT_NAMES);
  return editSettings(clients, (text, path) => withHook(text, path, { command, timeout }));
}

/** Goals and their history stay. */
export async function uninstallHook(options: Pick<InstallOptions, "clients"> = {}): Promise<HookChange[]> {
  return editSettings(options.clients ?? CLIENT_NAMES, withoutHook);
}

/** Why a goal in this folder of goals would hold no agent. */
export function hookWarnings(options: StoreOptions): string[] {
  const warnings: string[] = [];
  const commands = CLIENT_NAMES.map(settingsOf).flatMap((path) => {
    try {
      const command = installedCommand(readSettings(path), path);
      return command ? [{ path, command }] : [];
    } catch (error) {
      warnings.push(messageOf(error).replace(/ Nothing was changed.*/, ""));
      return [];
    }
  });
  if (commands.length === 0) warnings.push("The Stop hook is not installed. Run: crossjudge goal install");
  for (const { path, command } of commands) {
    const [, ...programs] = /^['"]([^'"]+)['"] ['"]([^'"]+)['"] goal hook/.exec(command) ?? [];
    const gone = programs.find((program) => !fs.existsSync(program));
    const readsOthers = command.includes(" --goals ") && !command.includes(goalsFlag(options));
    const problem = gone ? `runs ${gone}, which is gone` : readsOthers && "reads another folder of goals";
    if (problem) warnings.push(`The hook in ${path} ${problem}. Run: crossjudge goal install`);
  }
  return warnings;
}
