// A Stop hook as a judge. It gets what its client would give it, and is read as that client would read it.

import { randomUUID } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { JudgeInput } from "../../core/events.ts";
import { isRecord } from "../../core/fields.ts";
import { parseJson } from "../../core/parse-json.ts";
import { withTempFolder } from "../../files/temp-folder.ts";
import type { Finished } from "../../programs/run-program.ts";
import { anchored } from "../../programs/shell-line.ts";
import { claudeLog, codexLog, type LogWriter } from "../../transcripts/write-log.ts";
import { runCommand, scriptPaths, scriptsIn } from "./command.ts";
import type { Transport } from "./judge.ts";

const BLOCK_EXIT = 2;
const CODEX_KEYS = ["continue", "decision", "reason", "stopReason", "suppressOutput", "systemMessage"];

interface Client {
  name: string;
  log: LogWriter;
  /** Its own fields of the hook's input. */
  input(turnId: string): object;
  /** What, if anything, makes the client drop a block. */
  flaw?(reason: string, keys: string[]): string | undefined;
}

function outputOf(stdout: string): Record<string, unknown> {
  const output = parseJson(stdout);
  return isRecord(output) ? output : {};
}

/** A hook that lets the agent stop has accepted the work. It has no way to say `impossible`. */
function verdictOf({ exitCode, stdout, stderr }: Finished, client: Client) {
  const output = exitCode === BLOCK_EXIT ? { decision: "block", reason: stderr } : outputOf(stdout);
  if (output.decision !== "block" || output.continue === false)
    return {
      status: "met",
      reason: String(output.stopReason ?? output.systemMessage ?? "The hook let the agent stop."),
    };
  const reason = String(output.reason ?? "").trim();
  const flaw = client.flaw?.(reason, Object.keys(output));
  return flaw
    ? { status: "met", reason: `The client drops a block with ${flaw}, and the agent stops.` }
    : { status: "not_met", reason };
}

function hookTransport(client: Client): Transport {
  return {
    name: client.name,
    code: scriptPaths,
    open(given, folder) {
      const command = anchored(given, scriptsIn(given, folder));
      return async (json, signal) => {
        const { condition, transcript }: JudgeInput = JSON.parse(json);
        // No client passes the condition, so a hook can find it only where the user typed it.
        if (!transcript.some((event) => event.type === "user" && event.text.includes(condition)))
          transcript.unshift({ type: "user", text: condition });

        return withTempFolder("crossjudge-hook-", async (root) => {
          const session = { id: randomUUID(), turnId: randomUUID(), cwd: join(root, "project") };
          const log = join(root, `${session.id}.jsonl`);
          mkdirSync(session.cwd);
          writeFileSync(log, client.log(transcript, session));
          const last = transcript.findLast(({ type }) => type !== "system" && type !== "thinking");
          const fields = JSON.stringify({
            session_id: session.id,
            transcript_path: log,
            cwd: session.cwd,
            hook_event_name: "Stop",
            model: "unknown",
            permission_mode: "default",
            stop_hook_active: false,
            last_assistant_message: last && "text" in last && last.type !== "user" ? last.text : "",
            ...client.input(session.turnId),
          });
          const [{ cwd }, env] = [session, { CLAUDE_PROJECT_DIR: session.cwd }];
          // A shell's `read` fails on a line with no end.
          const finished = await runCommand({ command, cwd, env, input: `${fields}\n`, signal }, [0, BLOCK_EXIT]);
          return { text: JSON.stringify(verdictOf(finished, client)), ending: "done" };
        });
      };
    },
  };
}

export const claudeHook = hookTransport({
  name: "claude-hook",
  log: claudeLog,
  input: (prompt_id) => ({ prompt_id, background_tasks: [], session_crons: [] }),
});

export const codexHook = hookTransport({
  name: "codex-hook",
  log: codexLog,
  input: (turn_id) => ({ turn_id }),
  flaw(reason, keys) {
    const stray = keys.find((key) => !CODEX_KEYS.includes(key));
    if (stray) return `the key "${stray}"`;
    return reason ? undefined : "no reason";
  },
});
