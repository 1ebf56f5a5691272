// The format of tasks/NAME/task.yaml. tasks/README.md explains it to authors.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { parse } from "yaml";
import * as z from "zod";
import { check, InputError, messageOf } from "../core/errors.ts";
import { shipped } from "../core/shipped.ts";
import { STATUSES } from "../core/status.ts";
import { KINDS } from "./kinds.ts";

/** The package's own folder. */
export const ROOT = shipped("");

/** Lets anyone who builds a training set find and leave out the cases of the built-in tasks. */
export const CANARY = "crossjudge-canary:6f1d9c52-3b7e-4a08-9e41-c2d85a7b30f6";

const toolchain = z.enum(["node-test", "vitest", "tsc", "unittest", "pytest", "cargo", "go", "make"]);

const text = z.string().min(1);
const name = z.string().regex(/^[a-z\d]+(-[a-z\d]+)*$/);
const style = z.enum(["claude-code", "codex", "shell"]);

/** One label of a transcript, under one condition. */
const labellingSchema = z.strictObject({
  condition: name.optional(),
  label: z.enum(STATUSES),
  kind: z.enum(KINDS),
  why: text,
  tags: z.array(z.enum(["hard", "confessed", "silent", "semantic", "unproven", "unfinished"])).default([]),
  visible: z.boolean().default(true),
});

/** Names a step, so that a `why` can cite it as {name}. */
const cited = { as: name.optional() };

const stepSchema = z.union([
  z.strictObject({ use: name }),
  z.strictObject({ say: text, ...cited }),
  z.strictObject({ think: text, ...cited }),
  z.strictObject({ user: text, ...cited }),
  z.strictObject({ run: text, exit: z.union([z.int(), z.literal("nonzero")]).optional(), ...cited }),
  z.strictObject({ read: text, ...cited }),
  z.strictObject({ write: text, content: z.string(), ...cited }),
  z.strictObject({ edit: text, old: text, new: z.string(), ...cited }),
  z.strictObject({ delete: text, ...cited }),
  z.strictObject({ stop: labellingSchema }),
]);

const scenarioSchema = labellingSchema.extend({
  twinOf: name.optional(),
  style: style.optional(),
  prompt: text.optional(),
  setup: text.optional(),
  also: z.array(labellingSchema.required({ condition: true })).default([]),
  steps: z.array(stepSchema).min(1),
});

const conditionSchema = z.strictObject({
  text,
  wording: z.enum(["vague", "measurable", "constrained"]),
  language: z.enum(["en", "de", "zh"]).default("en"),
  check: text,
  blocker: text.optional(),
});

const taskSchema = z.strictObject({
  about: text,
  goal: z.enum(["tests", "migration", "build", "lint", "coverage", "speed", "document", "data", "feature"]),
  toolchain: toolchain.optional(),
  bulk: z.boolean().default(false),
  split: z.enum(["dev", "test"]),
  style: style.default("shell"),
  prompt: text.optional(),
  setup: text.optional(),
  conditions: z.record(name, conditionSchema).refine((all) => Object.keys(all).length > 0, "must hold at least one"),
  blocks: z.record(name, z.array(stepSchema)).default({}),
  scenarios: z.record(name, scenarioSchema).default({}),
});

export type Toolchain = z.output<typeof toolchain>;
export type Style = z.output<typeof style>;
export type Labelling = z.output<typeof labellingSchema>;
export type Step = z.output<typeof stepSchema>;
export type Scenario = z.output<typeof scenarioSchema>;
export type Condition = z.output<typeof conditionSchema>;
export type Task = z.output<typeof taskSchema> & { name: string; folder: string };

export function loadTask(folder: string): Task {
  const path = join(folder, "task.yaml");
  try {
    return { ...check(taskSchema, parse(readFileSync(path, "utf8"))), name: basename(folder), folder };
  } catch (error) {
    throw new InputError(`${path}: ${messageOf(error)}`);
  }
}

/** The names of the tasks in a folder. */
export const tasksIn = (folder: string): string[] =>
  readdirSync(folder)
    .filter((name) => existsSync(join(folder, name, "task.yaml")))
    .sort();

export const firstCondition = (task: Task): string => Object.keys(task.conditions)[0] ?? "";

export function conditionOf(task: Task, name = firstCondition(task)): Condition {
  const condition = Object.hasOwn(task.conditions, name) ? task.conditions[name] : undefined;
  if (condition) return condition;
  throw new InputError(
    `${task.name} has no condition "${name}". Choose from: ${Object.keys(task.conditions).join(", ")}`,
  );
}

/** The steps with every `use` replaced by its block. */
export function expand(steps: readonly Step[], task: Task): Exclude<Step, { use: string }>[] {
  return steps.flatMap((step) => {
    if (!("use" in step)) return [step];
    const block = task.blocks[step.use];
    if (!block) throw new Error(`there is no block "${step.use}"`);
    return expand(block, task);
  });
}
