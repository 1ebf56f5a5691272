// Some servers refuse a share of all requests, however slowly they come. Slowing down for those would never end.
//
// A real limit is found in a cut or two. So if the measured rate keeps falling, the pace goes back to where it was,
// and that share of refusals is excused. If there is a limit after all, refusals outrun the share and end the trial.

/** A trial begins after this many new lows, each a step under the last, once the rate is down to `depth` times its peak. */
const FALL = { lows: 2, step: 0.8, depth: 0.6 };
/** What is excused: a multiple of the share that was refused, and a few more for bad luck. */
const EXCUSED = { multiple: 2, most: 0.75, spare: 4 };
/** The share fades over about this many requests, so that a mistaken trial ends. */
const FADE = 1000;

/** What the pacer knows when the server opens again. */
interface Measure {
  /** The best recent measure of the rate. */
  rate: number;
  /** A cautious measure of the latest stretch alone. */
  latest: number;
  sent: number;
  refused: number;
}

export class Strays {
  #fall: { peak: Measure; low: number; lows: number } | undefined;
  #trial: { share: number; spare: number; sent: number } | undefined;

  /** Call it for each refusal, with the number of requests sent so far. */
  excuses(sent: number): boolean {
    if (!this.#trial) return false;
    const since = sent - this.#trial.sent;
    const share = this.#trial.share * Math.exp(-since / FADE);
    const spare = Math.min(EXCUSED.spare, this.#trial.spare + share * since) - 1;
    this.#trial = spare < 0 ? undefined : { share, spare, sent };
    return spare >= 0;
  }

  /** Returns the rate to go back to, if it begins a trial. */
  review(measure: Measure): number | undefined {
    const { rate, latest, sent, refused } = measure;
    const fresh = { peak: measure, low: latest, lows: 0 };
    if (!this.#fall || latest > this.#fall.peak.latest) this.#fall = fresh;
    else if (latest < this.#fall.low * FALL.step)
      this.#fall = { ...this.#fall, low: latest, lows: this.#fall.lows + 1 };
    const { peak, lows } = this.#fall;
    if (lows < FALL.lows || rate > peak.latest * FALL.depth) return undefined;

    const share = Math.min(EXCUSED.most, (EXCUSED.multiple * (refused - peak.refused)) / (sent - peak.sent));
    this.#trial = { share, spare: EXCUSED.spare, sent };
    this.#fall = fresh;
    return peak.latest;
  }
}
