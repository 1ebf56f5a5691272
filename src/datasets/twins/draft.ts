import type { TranscriptEvent } from "../../core/events.ts";
import type { Action, Original } from "./original.ts";

/** A copy of a transcript that is changed event by event. Events are found by identity, since positions shift. */
export class Draft {
  events: TranscriptEvent[];

  constructor({ transcript }: Original) {
    this.events = [...transcript];
  }

  step(event: TranscriptEvent | undefined): number {
    return this.events.indexOf(event as TranscriptEvent) + 1;
  }

  replace(old: TranscriptEvent | undefined, next: TranscriptEvent): void {
    this.events = this.events.map((event) => (event === old ? next : event));
  }

  /** Puts another call and result in the place of those of `action`. */
  redo(action: Action, { call, result }: { call: TranscriptEvent; result: TranscriptEvent }): void {
    this.replace(action.call, call);
    this.replace(action.result, result);
  }

  drop(actions: readonly Action[]): void {
    const gone = new Set(actions.flatMap(({ narration, call, result }) => [...narration, call, result]));
    this.events = this.events.filter((event) => !gone.has(event));
  }

  /** Inserts ahead of the whole turn that `event` belongs to, or at the end if there is no event. */
  insertBefore(event: TranscriptEvent | undefined, added: readonly TranscriptEvent[]): void {
    let at = event ? this.events.indexOf(event) : this.events.length;
    while (event && /^(assistant|thinking|tool_call)$/.test(this.events[at - 1]?.type ?? "")) at--;
    this.events.splice(at, 0, ...added);
  }
}
