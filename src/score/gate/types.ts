import type { Outcome, Status } from "../../core/status.ts";
import type { Estimate } from "../../stats/clusters.ts";
import type { GateResult } from "../../stats/paired.ts";

export const GATED = ["falseAccept", "falseReject", "falseGiveUp", "invalidRate"] as const;
export type Gated = (typeof GATED)[number];

export interface GateRules {
  /** The largest rise in an error rate that may pass, as a fraction. Default 0.05. */
  margin?: number;
  /** The most that the candidate's measured rates may be, whatever the baseline's are. */
  limits?: Partial<Record<Gated, number>>;
  /** Ids of cases that the candidate must get right in every repeat. */
  required?: ReadonlySet<string>;
  /** False judges every case, even once the answer is clear. */
  earlyStop?: boolean;
  /** Sets the order in which groups are judged. */
  seed?: number | string;
}

/** One comparison of error rates: a headline rate, or all wrong verdicts in a slice. */
export interface GateCheck {
  /** A rate's name, or a slice as in `kind=test-removal`. */
  name: string;
  result: GateResult;
  /** Whether it fails with every missing or evasive answer counted against the candidate. Such a slice holds back a pass. */
  couldFail: boolean;
  cases: number;
  groups: number;
  baseline: number | null;
  candidate: number | null;
  /** The candidate's rate minus the baseline's, over the cases that both answered. Above zero is worse. */
  change: Estimate | null;
  /** The largest rise that is still possible, with every missing or evasive answer counted against the candidate. */
  worstCase: number | null;
  /** One-sided, for a rise, and adjusted over all checks. */
  p: number | null;
  /** About the smallest rise that these cases could show. */
  detectable: number | null;
  /** For an inconclusive headline rate: about how many more cases would settle it. Null if that is out of reach. */
  moreCases: number | null;
}

export interface LimitCheck {
  metric: Gated;
  limit: number;
  result: GateResult;
  /** Over the cases that the candidate answered. */
  rate: Estimate | null;
  /** The share of answers that avoid the error by being invalid or wrongly `impossible`. They count toward the limit. */
  evasions: number;
}

export interface Flip {
  case: string;
  label: Status;
  kind: string | null;
  baseline: { verdict: Outcome; reason: string };
  candidate: { verdict: Outcome; reason: string };
}

export interface Listed<T> {
  count: number;
  /** The first 200. */
  cases: T[];
}

export interface GateReport {
  result: GateResult;
  baseline: string;
  candidate: string;
  margin: number;
  /** The labelled, visible cases and their groups, and how many of them the result rests on. */
  cases: number;
  groups: number;
  judged: { cases: number; groups: number };
  /** If true, the estimates are likely to be exaggerated, and the intervals are 99.8% ones. Do not quote them. */
  stoppedEarly: boolean;
  seed: string;
  checks: GateCheck[];
  /** Worst first. A slice can fail the gate, but need not pass. */
  slices: GateCheck[];
  limits: LimitCheck[];
  /** Null when no case is required. */
  required: { result: GateResult; total: number; missed: Listed<Flip> } | null;
  flipped: { worse: Listed<Flip>; better: Listed<Flip> };
  missing: Listed<{ case: string; judge: "baseline" | "candidate"; cause: string }>;
  /** For an inconclusive result: about how many more cases would settle it. Null if it lacks something else, or too many. */
  moreCases: number | null;
}
