/** Snapshots of a drawing. At most `limit` steps can be undone; older ones are forgotten. */
export class History<T> {
  private past: T[] = [];
  private future: T[] = [];

  constructor(public current: T, private limit: number) {}

  commit(next: T): void {
    this.past.push(this.current);
    if (this.past.length > this.limit) this.past.pop();
    this.current = next;
  }

  undo(): boolean {
    if (this.past.length === 0) return false;
    this.future.push(this.current);
    this.current = this.past.pop() as T;
    return true;
  }

  redo(): boolean {
    if (this.future.length === 0) return false;
    this.past.push(this.current);
    this.current = this.future.pop() as T;
    return true;
  }

  clear(): void {
    this.past = [];
    this.future = [];
  }
}
