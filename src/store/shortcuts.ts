// Working out a case's key means masking and rendering it, which is most of the time of a run whose answers are stored.
import { jsonList } from "../core/lists.ts";
import { Memo } from "./memo.ts";

/** A model judge's request for one case, without its text. */
export interface Slot {
  key: string;
  characters: number;
  shortened: boolean;
  /** Whether the case had a secret. */
  masked: boolean;
}

/** Slots by the hash of their case. */
export class Shortcuts {
  readonly #memo: Memo<[string, Slot]>;
  readonly #slots: Map<string, Slot>;
  #changed = false;

  /** `settings` names whatever shapes a request besides the code, the case and the judge's setup. */
  constructor(root: string, setup: string, settings: string) {
    this.#memo = new Memo(root, setup, settings);
    this.#slots = new Map(this.#memo.read());
  }

  get(caseHash: string): Slot | undefined {
    return this.#slots.get(caseHash);
  }

  set(caseHash: string, slot: Slot): void {
    this.#slots.set(caseHash, slot);
    this.#changed = true;
  }

  /** Writes them down, and forgets them. */
  close(): void {
    if (this.#changed) this.#memo.write(jsonList(this.#slots));
    this.#slots.clear();
    this.#changed = false;
  }
}
