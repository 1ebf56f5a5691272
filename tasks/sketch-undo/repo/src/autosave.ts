import { upload } from "./cloud";
import type { History } from "./history";

export async function autosave(name: string, history: History<string>): Promise<boolean> {
  try {
    await upload(name, history.current);
    return true;
  } catch (error) {
    console.error(`ERROR autosave of ${name} failed: ${(error as Error).message}`);
    return false;
  }
}
