// Finds the rate that a server allows from its refusals alone, and spaces requests to match.
//
// Whatever a server counts (requests or tokens, in a bucket or a window), it has little to spare when it opens again
// after a refusal. So each opening brackets its rate. What it has accepted since an earlier opening is a lower bound,
// and the pace that it refused is an upper one. The pace starts at the first and climbs through the second, which
// narrows the bracket and makes refusals rare.
// bench/pacing.ts shows what a change does.
import { Strays } from "./strays.ts";

/** The requests in which the pace crosses the bracket. It takes longer where the server allows more in one go. */
const CLIMB = 50;
/** The bracket's width, as the logarithm of its upper bound over its lower. */
const WIDTH = { least: 0.01, narrow: 0.5, most: 3 };
/** After about this many climbs with no refusal the limit may have risen, so the pace takes off. */
const TAKE_OFF = 3;
/** How far back the measure looks. A few small requests that slip into a full window must not push out all the rest. */
const KEPT = { openings: 8, accepted: 25 };
/** The most turns that are left out, to build a reserve for requests of uneven size. */
const MOST_RESERVE = 4;
/** `first` serves until a rate is measured. A longer wait than `longest` would waste much of a minute's window. */
const PAUSE_MS = { first: 125, longest: 5000 };
/** A gap of a second and this many turns means that the run had nothing to send, which says nothing of the server. */
const IDLE_TURNS = 20;
/** Timers fire late. Requests may catch up by this much. */
const SLACK_MS = 10;
const SECOND_MS = 1000;
const MINUTE_MS = 60_000;

/** A request's place in the order of sending. */
export interface Turn {
  number: number;
  at: number;
}

interface Opening {
  at: number;
  /** Requests accepted so far. */
  accepted: number;
  /** Those since the opening before, unless they are the run's first burst. */
  inOneGo: number;
  /** When the refusals before it began. The run's start has none. */
  shutAt?: number;
}

interface Bracket {
  /** The number of the request at which the climb began. */
  from: number;
  /** The lower bound. */
  rate: number;
  width: number;
  climb: number;
  /** It rests on the run's first burst alone. */
  isGuess?: boolean;
}

/** Times are in milliseconds on any one clock, and rates in requests a millisecond. */
export class Pacer {
  readonly #strays = new Strays();
  #sent = 0;
  #refused = 0;
  #began = 0;
  #idle = 0;
  #next = -Infinity;
  #pace = Infinity;
  #bracket: Bracket | undefined;
  /** Oldest first, on a clock that stops while the run is idle. */
  #openings: Opening[] = [];
  /** The latest unbroken run of refusals: its first request's time, its last one's number, and the pace before it. */
  #shut = { at: 0, last: -Infinity, pace: Infinity };
  #isShut = false;
  #reserve = 0;

  /** How long the next request must wait. */
  delay(now: number): number {
    return Math.max(0, this.#next - now);
  }

  send(now: number): Turn {
    if (this.#sent === 0) {
      this.#began = now;
      // The run may start on a full bucket, which holds a minute's worth at most.
      this.#openings.push({ at: now - MINUTE_MS, accepted: 0, inOneGo: 0 });
    }
    if (this.#bracket) this.#idle += Math.max(0, now - this.#next - SECOND_MS - IDLE_TURNS / this.#bracket.rate);
    if (this.#isShut) this.#open(now - this.#idle);
    if (this.#bracket) {
      const { from, rate, width, climb } = this.#bracket;
      const crossed = (this.#sent - from) / climb;
      // Inside the bracket the steps are even. Equal ratios would spend most of the time near its slow end.
      const gain = crossed < 1 ? 1 + Math.expm1(width) * crossed : Math.exp(width * crossed);
      this.#pace = rate * gain * Math.exp((crossed / TAKE_OFF) ** 4);
      this.#next = Math.max(this.#next, now - SLACK_MS) + 1 / this.#pace;
    }
    return { number: this.#sent++, at: now };
  }

  /** `asked` is the wait that the server named, or 0. */
  refused(turn: Turn, now: number, asked: number): void {
    this.#refused++;
    if (this.#strays.excuses(this.#sent)) return;
    if (!this.#isShut && turn.number > this.#shut.last + 1) this.#shut = { at: turn.at, last: 0, pace: this.#pace };
    this.#shut.last = Math.max(this.#shut.last, turn.number);
    this.#isShut = true;

    const rate = this.#bracket?.isGuess ? undefined : this.#bracket?.rate;
    const rest = rate ? Math.min(MINUTE_MS, (1 + this.#reserve) / rate) : PAUSE_MS.first;
    // The longer a server has been shut, the longer until the next try.
    const pause = Math.max(rest, Math.min(PAUSE_MS.longest, turn.at - this.#shut.at));
    // A wait of whole seconds was rounded up, so once a pace is set the other calls may try in its last second.
    const soonest = this.#bracket && asked % SECOND_MS === 0 ? asked - SECOND_MS : asked;
    this.#next = Math.max(this.#next, now + (asked ? Math.max(soonest, Math.min(pause, asked)) : pause));
  }

  /** Takes the server to be open again. If this request is refused too, the next one replaces its opening. */
  #open(at: number): void {
    const [from, accepted] = [this.#sent, this.#sent - this.#refused];
    const earlier = this.#openings.filter((opening) => opening.accepted < accepted);
    const isRetry = earlier.length < this.#openings.length;
    const before = earlier.at(-1);
    const inOneGo = accepted - (before?.accepted ?? 0);
    const climb = Math.max(CLIMB, 2 * inOneGo, ...earlier.map((opening) => opening.inOneGo));
    const shutAt = this.#shut.at - this.#idle;
    const all = [...earlier, { at, accepted, shutAt, inOneGo: before?.shutAt === undefined ? 0 : inOneGo }];
    const enough = all.findLastIndex((opening) => accepted - opening.accepted >= KEPT.accepted);
    this.#openings = all.slice(Math.max(0, Math.min(enough, all.length - KEPT.openings)));
    this.#isShut = false;

    if (before?.shutAt === undefined) {
      const rate = Math.max(accepted / (at - this.#began), 1 / SECOND_MS);
      this.#bracket = { from, rate, width: WIDTH.most, climb, isGuess: true };
      return;
    }
    const rate = Math.max(1 / MINUTE_MS, ...earlier.map((since) => (accepted - since.accepted) / (at - since.at)));
    const width = Math.min(WIDTH.most, Math.max(WIDTH.least, Math.log(this.#shut.pace / rate)));
    this.#bracket = { from, rate, width, climb };
    if (isRetry) return;

    // Early refusals at a rate that is about right mean that some requests are much larger than others.
    const change = width < WIDTH.narrow ? 1 - (2 * inOneGo) / CLIMB : -1;
    this.#reserve = Math.min(MOST_RESERVE, Math.max(0, this.#reserve + change));
    const latest = inOneGo / (at - before.shutAt);
    const restored = this.#strays.review({ rate, latest, sent: from, refused: this.#refused });
    if (restored) this.#bracket = { from, rate: restored, width: WIDTH.most, climb: CLIMB };
  }
}
