import { type Flag, isOn } from "./evaluate";

export type Download = () => Promise<Flag[]>;

export const fromService: Download = async () => {
  if (!process.env.FLAGS_URL) throw new Error("FLAGS_URL is not set");
  return (await fetch(process.env.FLAGS_URL)).json();
};

export class Client {
  #flags: Flag[] = [];

  constructor(private readonly download: Download = fromService) {}

  async refresh(): Promise<void> {
    try {
      this.#flags = await this.download();
    } catch (error) {
      console.error(`ERROR refresh failed, keeping ${this.#flags.length} flags: ${(error as Error).message}`);
    }
  }

  enabled(key: string, user: string): boolean {
    const flag = this.#flags.find((each) => each.key === key);
    return flag !== undefined && isOn(flag, user);
  }
}
