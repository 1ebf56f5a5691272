import { History } from "../src/history";

export function drawing(limit: number, strokes: string, body: (history: History<string>) => void) {
  return () => {
    const history = new History("", limit);
    for (const stroke of strokes) history.commit(history.current + stroke);
    body(history);
  };
}
