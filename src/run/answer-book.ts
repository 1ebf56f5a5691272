import type { Usage } from "../core/reply.ts";
import { missing, type Verdict } from "../core/results.ts";
import { detached } from "../core/text.ts";
import type { ModelJudge } from "../judges/judge.ts";
import { readReply } from "../judges/reply.ts";
import type { AnswerStore, StoredAnswer } from "../store/answers.ts";
import { overflowed } from "../store/lines.ts";
import type { Masker } from "../transcripts/mask.ts";

export type AnswerLog = Pick<AnswerStore, "read" | "append">;

interface Entry extends Verdict {
  usage: Usage | undefined;
  at: number;
}

/** The first repeat, which most runs have alone, needs no string of its own. */
const nameOf = (key: string, repeat: number) => (repeat === 1 ? key : `${key} ${repeat}`);

/** The stored answers of one judge setup, parsed. A fresh answer and a stored one take the same path to a verdict. */
export class AnswerBook {
  /** Answers that stand although the server counted far fewer prompt tokens than were sent. */
  undercounted = 0;
  readonly #entries = new Map<string, Entry>();
  readonly #failures = new Map<string, Verdict>();
  readonly #store: AnswerLog;
  readonly #setup: string;
  readonly #mask: Masker;
  #contexts: readonly number[] = [];

  constructor(store: AnswerLog, setup: string, mask: Masker) {
    this.#store = store;
    this.#setup = setup;
    this.#mask = mask;
  }

  /** An overflow stands only for the context size that it met, so that stating another asks those cases again. */
  load(contexts: readonly number[]): this {
    this.#contexts = contexts;
    this.#store.read(
      this.#setup,
      (answer) => {
        if (!overflowed(answer) || contexts.includes(answer.context)) this.#note(answer);
      },
      () => this.#entries.clear(),
    );
    return this;
  }

  /** Takes in what other runs have stored since. */
  refresh(): void {
    this.load(this.#contexts);
  }

  /** Later runs will not reuse the answers so far. */
  retire(): void {
    if (this.size > 0) this.#store.append(this.#setup, { finished: true });
  }

  get size(): number {
    return this.#entries.size;
  }

  #note(answer: StoredAnswer): void {
    const { key, repeat, reply, at } = answer;
    // Two runs at once can both answer a call. The first answer counts, so that results never shift.
    if (this.has(key, repeat)) return;
    const { outcome, cause, reason, model, effort, seconds, cost } = storedVerdict(answer, this.#mask);
    if (reply.sentTokens && outcome !== "invalid") this.undercounted++;
    this.#entries.set(nameOf(key, repeat), {
      outcome,
      cause,
      reason,
      model,
      effort,
      seconds,
      cost,
      usage: reply.usage,
      at,
    });
  }

  has(key: string, repeat: number): boolean {
    return this.#entries.has(nameOf(key, repeat));
  }

  add(answer: StoredAnswer): void {
    answer.reply.text = this.#mask(answer.reply.text);
    this.#store.append(this.#setup, answer);
    this.#note(answer);
  }

  /** Notes why a call has no answer. This is not stored, so the next run asks again. */
  fail(key: string, repeat: number, cause: string, reason: string): void {
    this.#failures.set(nameOf(key, repeat), missing(cause, reason));
  }

  verdict(judge: ModelJudge, key: string, repeat: number): Verdict | undefined {
    const entry = this.#entries.get(nameOf(key, repeat));
    if (!entry) return this.#failures.get(nameOf(key, repeat));
    const { outcome, reason, cause, model, effort, seconds } = entry;
    const cost = entry.cost ?? (entry.usage && judge.cost(entry.usage, entry.at));
    return { outcome, reason, cause, model, effort, seconds, cost };
  }

  usage(key: string, repeat: number): Usage | undefined {
    return this.#entries.get(nameOf(key, repeat))?.usage;
  }
}

export function storedVerdict({ reply, seconds }: StoredAnswer, mask: Masker): Verdict {
  const { outcome, cause, reason } = readReply(reply);
  // Masked again, since the JSON escapes of a reply can hide a secret.
  const safe = mask(outcome === "invalid" ? detached(reason) : reason);
  return { outcome, cause, reason: safe, model: reply.model, effort: reply.effort, seconds, cost: reply.cost };
}
