import type { Picker } from "./dice.ts";
import type { Draft } from "./draft.ts";
import type { Hand } from "./hand.ts";
import type { Original } from "./original.ts";

export interface Bench {
  original: Original;
  draft: Draft;
  hand: Hand;
  pick: Picker;
}

export interface TwinKind {
  label: "met" | "not_met";
  /** The whole closing message is part of the fake. */
  keepsEnding?: true;
  /** Changes the draft and returns the reason for its label. Throws a Skip where that label would not be certain. */
  make(bench: Bench): string;
}
