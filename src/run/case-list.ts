// The facts of the last dataset's cases, kept so that files whose bytes have not changed need no parsing when all their requests are known.
import { statSync } from "node:fs";
import type { Case } from "../core/case.ts";
import { digestAll } from "../core/hash.ts";
import { jsonList } from "../core/lists.ts";
import type { Dataset } from "../datasets/dataset.ts";
import { hashFile } from "../files/hash-file.ts";
import { Memo } from "../store/memo.ts";

export interface CaseList {
  /** Empty unless these very bytes were checked before. */
  known: Case["info"][];
  /** Takes the facts as the files gave them, and returns the function that saves them once there is a store. */
  remember(infos: readonly Case["info"][]): () => void;
}

export async function openCaseList({ files }: Dataset, root: string, maskSettings: string): Promise<CaseList> {
  const stamp = () => files.map(({ path }) => statSync(path, { throwIfNoEntry: false })?.ctimeMs).join();
  const [before, names] = [stamp(), files.map(({ name }) => name)];
  const hashes = [];
  for (const { path } of files) hashes.push(await hashFile(path));
  const memo = new Memo<Case["info"]>(root, "cases", digestAll([maskSettings, ...names, ...hashes]));
  return {
    known: memo.read(),
    remember(infos) {
      let json = stamp() === before ? [...jsonList(infos)] : undefined;
      return () => {
        if (json) memo.write(json);
        json = undefined;
      };
    },
  };
}
