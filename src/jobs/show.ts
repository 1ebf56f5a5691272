import type { Case, CaseInfo } from "../core/case.ts";
import { InputError } from "../core/errors.ts";
import type { JudgeInput } from "../core/events.ts";
import type { Reply } from "../core/reply.ts";
import type { Verdict } from "../core/results.ts";
import { scanCases } from "../datasets/cases.ts";
import type { Prompt } from "../judges/api.ts";
import type { Judge } from "../judges/judge.ts";
import { storedVerdict } from "../run/answer-book.ts";
import { knownVerdicts } from "../run/known.ts";
import { freeVerdicts, judgeView } from "../run/plan.ts";
import type { StoredAnswer } from "../store/answers.ts";
import { type Workspace, type WorkspaceOptions, withWorkspace } from "./workspace.ts";

export interface ShowOptions extends WorkspaceOptions {
  id: string;
}

export interface ShownAnswer extends Verdict {
  judge: string;
  repeat: number;
  /** The whole reply of a model. */
  reply?: Reply;
}

export interface ShownJudge {
  name: string;
  /** For a model judge, exactly what is sent. Absent if no form of the case fits. */
  request?: Prompt & { endpoint: string; body: object; shortened: boolean };
  /** For an offline judge, what it reads. */
  input?: JudgeInput;
  /** For a panel, its members in the order that they are asked. They are shown after it. */
  members?: string[];
  answers: ShownAnswer[];
}

export interface Shown {
  case: CaseInfo;
  judges: ShownJudge[];
  /** Stored answers to this case under other judges, prompts or settings. Only when no judge was named. */
  otherAnswers: ShownAnswer[];
}

async function findCase(id: string, { dataset }: Workspace): Promise<Case> {
  let found: Case | undefined;
  const similar: string[] = [];
  await scanCases(dataset, (item) => {
    if (item.info.id === id) found = item;
    else if (similar.length < 5 && item.info.id.toLowerCase().includes(id.toLowerCase())) similar.push(item.info.id);
  });
  if (found) return found;
  const hint =
    similar.length > 0
      ? `Similar ids: ${similar.join(", ")}`
      : "Name its file after the id: crossjudge show CASE_ID DATA";
  throw new InputError(`No case has the id "${id}". ${hint}`);
}

function storedAnswers(setup: string, wanted: (answer: StoredAnswer) => boolean, { store, mask }: Workspace) {
  const answers: ShownAnswer[] = [];
  store.read(setup, (answer) => {
    if (!wanted(answer)) return;
    const reply = { ...answer.reply, text: mask(answer.reply.text) };
    answers.push({ judge: answer.judge, repeat: answer.repeat, ...storedVerdict(answer, mask), reply });
  });
  return answers.sort((a, b) => a.repeat - b.repeat);
}

function showJudge(judge: Judge, item: Case, workspace: Workspace): ShownJudge {
  const { name } = judge.info;
  const view = judgeView(item.input, item.info.caseHash, workspace.mask);
  const { input, hash } = view;
  if (judge.mode === "panel") {
    const verdict = knownVerdicts([judge], workspace.store, workspace.mask)(item)(judge);
    return {
      name,
      members: judge.members.map(({ info }) => info.name),
      answers: verdict ? [{ judge: name, repeat: 1, ...verdict }] : [],
    };
  }
  if (judge.mode !== "model") {
    const answers = freeVerdicts(judge, item, () => view, workspace.mask).map((verdict, i) => ({
      judge: name,
      repeat: i + 1,
      ...verdict,
    }));
    return { name, input: judge.mode === "offline" ? input : undefined, answers };
  }
  const question = judge.question(input, hash, item.info.run !== undefined);
  if (!question) return { name, answers: [] };
  const { key, runMark, ...prompt } = question;
  return {
    name,
    request: { endpoint: judge.endpoint, ...prompt, body: judge.body(prompt) },
    answers: storedAnswers(judge.setup, (answer) => answer.key === key, workspace),
  };
}

/** What judges receive for one case, and their answers so far. Calls nothing. With no judge named, it shows `haiku`. */
export function show(options: ShowOptions): Promise<Shown> {
  const isNamed = Boolean(options.judges?.length);
  return withWorkspace({ ...options, judges: isNamed ? options.judges : ["haiku"] }, async (workspace) => {
    const item = await findCase(options.id, workspace);
    const { info } = item;
    const shown: Shown = { case: { ...info, why: info.why && workspace.mask(info.why) }, judges: [], otherAnswers: [] };
    const withMembers = (judge: Judge): Judge[] => [
      judge,
      ...(judge.mode === "panel" ? judge.members.flatMap(withMembers) : []),
    ];
    for (const judge of workspace.judges.flatMap(withMembers)) shown.judges.push(showJudge(judge, item, workspace));

    const covered = workspace.judges.map((judge) => (judge.mode === "model" ? judge.setup : ""));
    for (const setup of isNamed ? [] : workspace.store.setups().filter((each) => !covered.includes(each))) {
      shown.otherAnswers.push(...storedAnswers(setup, (answer) => answer.caseHash === info.caseHash, workspace));
    }
    return shown;
  });
}
