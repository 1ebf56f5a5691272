// What all model judges share: the prompt, the form of the input, the size limit and the store's key.
import type { JudgeSettings } from "../core/config.ts";
import { InputError } from "../core/errors.ts";
import { hashInput, shownEvents } from "../core/events.ts";
import { digest } from "../core/hash.ts";
import { markOf, render } from "../transcripts/render.ts";
import { renderTurns } from "../transcripts/render-turns.ts";
import { dropOldest, shorten } from "../transcripts/shorten.ts";
import { withRunMark } from "./cache/run-mark.ts";
import { hookArguments } from "./hook-arguments.ts";
import type { ModelJudge } from "./judge.ts";
import { compilePrompt, type PromptOptions } from "./prompt.ts";
import type { Transport } from "./transport.ts";

/** Prose has about 4 bytes a token; logs and code have fewer, above all under Haiku 5.5's tokenizer. */
const FEWEST_BYTES_PER_TOKEN = 2.5;
/** Leaves room for denser text, and stays under the input limit of models whose window includes their output. */
const USABLE_CONTEXT = 0.85;
/** The part of the room that the Stop hook's input may take. It repeats the closing message. */
const HOOK_INPUT_SHARE = 0.25;

/** How a case is put to a model. */
export interface Asking extends PromptOptions, Pick<JudgeSettings, "input" | "narration" | "thinking"> {
  promptText: string;
  dropsOldest?: boolean;
}

export function modelJudge(name: string, transport: Transport, asking: Asking): ModelJudge {
  const { identity, family, body, connect, batches, ...facts } = transport;
  const { promptText, narration = true, thinking = true, dropsOldest } = asking;
  const { fill, copies, answer } = compilePrompt(promptText, asking);
  const isNative = asking.input === "messages";
  const layOut = isNative ? renderTurns : render;

  const blank = fill({ legend: "", condition: "", transcript: "", hookInput: "" });
  const bytes = (facts.context * USABLE_CONTEXT - facts.maxOutputTokens) * FEWEST_BYTES_PER_TOKEN;
  const transcripts = isNative ? 1 : copies.transcript;
  const room = Math.floor((bytes - Buffer.byteLength(blank.system + blank.user)) / transcripts);
  if (room < 0)
    throw new InputError(`its prompt and output cap leave no room for a case in ${facts.context} tokens of context`);

  // A default adds nothing, so stating one asks nothing again.
  const variants = [
    isNative && "messages",
    !narration && "no narration",
    !thinking && "no thinking",
    dropsOldest && "oldest first",
    copies.hookInput > 0 && `hook input: ${promptText}`,
  ].filter((variant) => typeof variant === "string");
  const setup = digest(...identity, JSON.stringify(body(blank, answer.schema)), ...variants);

  return {
    ...facts,
    mode: "model",
    info: { name, type: "model", family, promptHash: digest(promptText).slice(0, 12) },
    room,
    setup,
    body: (prompt) => body(prompt, answer.schema),
    connect: () => connect(name, answer.schema),
    batches: batches && (() => batches(name)),
    withPreface: (preface) => modelJudge(name, transport, { ...asking, preface }),

    question(whole, wholeHash, isStop) {
      const transcript = shownEvents(whole.transcript, { narration, thinking });
      const input = { condition: whole.condition, transcript };
      // What is hidden leaves no trace, not even in the headings' mark.
      const hash = transcript.length === whole.transcript.length ? wholeHash : hashInput(input);
      const hook =
        copies.hookInput > 0
          ? hookArguments(transcript, markOf(hash), (room * HOOK_INPUT_SHARE) / copies.hookInput)
          : { text: "", shortened: false };
      const left = room - Math.ceil((Buffer.byteLength(hook.text) * copies.hookInput) / transcripts);
      const rendered = layOut(input, hash, left, dropsOldest ? dropOldest : shorten);
      if (!rendered) return undefined;
      const prompt = fill(Object.assign(rendered, { hookInput: hook.text }));
      const question = { key: digest(setup, prompt.user), shortened: rendered.shortened || hook.shortened, ...prompt };
      return isStop && facts.caching ? withRunMark(question, markOf(hash), input.condition) : question;
    },
  };
}
