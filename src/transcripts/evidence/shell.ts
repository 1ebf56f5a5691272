// Flattens a shell script into the programs that it starts, each with what the script's exit code says about it.

import { type Command, forEachChild, parse, type Redirection, type SyntaxNode } from "unbash";
import { singleQuoted } from "../../core/text.ts";
import { nameOf, pathIn } from "./paths.ts";
import { remembered } from "./remembered.ts";

export interface Invocation {
  /** The program and its arguments, without wrappers such as `timeout 60`, `npx` or `uv run`. */
  argv: string[];
  /** Its `NAME=value` prefixes. */
  env: string[];
  /** Where it runs, after the script's own `cd`. */
  folder: string;
  /** Its here-document or here-string. */
  stdin?: string;
  /** The file that takes its standard output. */
  stdout?: { path: string; append: boolean };
  /** The programs that its output is piped through. */
  pipedTo: Invocation[];
  /** If the script exits with 0, so did this. False behind a pipe, `;`, `||`, `!` or `&`. */
  decidesExit: boolean;
  /** It follows `&&` or `then`, so it runs only if the one before it succeeded. */
  needsPrevious: boolean;
  /** It follows `||`, so it runs only if the one before it failed. */
  isFallback: boolean;
  background: boolean;
}

type Position = Pick<Invocation, "decidesExit" | "needsPrevious" | "isFallback" | "background" | "stdout">;

const SHELL = /^(ba|z|da|k)?sh$/;
const ASSIGNMENT = /^[A-Za-z_]\w*=/;
const WRAPPER =
  /^(?:(?:sudo|env|time|nice|nohup|command|exec|stdbuf|timeout|xvfb-run|npx|bunx|uvx|pnpx|c8|nyc|cross-env|xargs|gtimeout|unbuffer|dotenv|corepack|valgrind)|(?:docker|podman|docker-compose|kubectl)(?: compose)? (?:exec|run)|(?:mise|asdf|rbenv|pyenv|opam|direnv|carton) exec|(?:uv|poetry|pipenv|pdm|hatch|rye|pipx|conda|mamba|micromamba|pixi|devbox|coverage) run|(?:npm|pnpm|yarn|bundle) (?:exec|dlx)|(?:python[\d.]*|py) -m (?=coverage run))(?: |$|(?<= ))/;
const WRAPPER_OPTION_WITH_VALUE =
  /^(--with|--python|--extra|--group|--project|--package|--source|--lines|--directory|--env|--user|--workdir|--volume|--name|--signal|-[nupksew])$/;
/** These name a container before the command. */
const CONTAINER = /^(docker|podman|kubectl)/;
const MAX_SHELLS_WITHIN_SHELLS = 3;

export const programOf = ({ argv }: Pick<Invocation, "argv">): string => nameOf(argv[0] ?? "");

/** The arguments that are not options. */
export const operands = (args: string[]): string[] => args.filter((arg) => arg !== "" && !arg.startsWith("-"));

function unwrap(words: string[], env: string[]): string[] {
  let at = 0;
  for (;;) {
    const wrapper = WRAPPER.exec(
      [programOf({ argv: words.slice(at, at + 1) }), ...words.slice(at + 1, at + 4)].join(" "),
    );
    if (!wrapper) return words.slice(at);
    const isContainer = CONTAINER.test(wrapper[0]);
    at += wrapper[0].trim().split(" ").length;
    for (let word = words[at]; word !== undefined && word !== "-m"; word = words[++at]) {
      if (ASSIGNMENT.test(word)) env.push(word);
      else if (WRAPPER_OPTION_WITH_VALUE.test(word) || (isContainer && word === "-v")) at++;
      else if (!/^(-|[\d.]+[smh]?$)/.test(word)) break;
    }
    if (isContainer) at += words[at + 1] === "--" ? 2 : 1;
    // `coverage run -m pytest` takes the arguments of Python.
    if (words[at] === "-m") return ["python", ...words.slice(at)];
  }
}

function streams(redirects: readonly Redirection[], folder: string): Pick<Invocation, "stdin" | "stdout"> {
  const found: Pick<Invocation, "stdin" | "stdout"> = {};
  for (const redirect of redirects) {
    if (redirect.type === "HereDoc") found.stdin = redirect.body.text;
    else if (redirect.type === "HereString") found.stdin = redirect.target?.value;
    else if (/^&?>[>|]?$/.test(redirect.operator) && redirect.target) {
      if (redirect.descriptor?.type === "FileDescriptor" && redirect.descriptor.value !== 1) continue;
      found.stdout = { path: pathIn(folder, redirect.target.value), append: redirect.operator.endsWith(">>") };
    }
  }
  return found;
}

class Flattener {
  readonly found: Invocation[] = [];
  private folder = ".";
  private pipefail = false;
  private errexit = false;
  private shells = 0;

  visit(node: SyntaxNode, position: Position): void {
    const undecided = position.decidesExit ? { ...position, decidesExit: false } : position;
    switch (node.type) {
      case "Script":
      case "CompoundList":
        node.commands.forEach((statement, i) => {
          // `set -e` ignores a failure on the left of `&&`.
          const counts = i === node.commands.length - 1 || (this.errexit && statement.command.type !== "AndOr");
          this.visit(statement.command, {
            ...position,
            decidesExit: position.decidesExit && counts && !statement.background,
            needsPrevious: position.needsPrevious && i === 0,
            background: position.background || statement.background === true,
          });
        });
        break;
      case "AndOr": {
        const lastOr = node.operators.lastIndexOf("||");
        node.commands.forEach((command, i) => {
          this.visit(command, {
            ...position,
            decidesExit: position.decidesExit && (lastOr === -1 || i > lastOr + 1),
            needsPrevious: i === 0 ? position.needsPrevious : node.operators[i - 1] === "&&",
            isFallback: position.isFallback || node.operators[i - 1] === "||",
          });
        });
        break;
      }
      case "Pipeline": {
        const start = this.found.length;
        const negated = node.prefixes.some(({ type }) => type === "Negation");
        node.commands.forEach((command, i) => {
          const counts = !negated && (this.pipefail || i === node.commands.length - 1);
          const next = this.found.length;
          this.visit(command, { ...(counts ? position : undecided), needsPrevious: position.needsPrevious && i === 0 });
          const reader = this.found[next];
          if (reader && i < 10) for (const earlier of this.found.slice(start, next)) earlier.pipedTo.push(reader);
        });
        break;
      }
      case "Redirected":
        this.visit(node.command, { ...position, ...streams(node.redirects, this.folder) });
        break;
      case "If": {
        this.visit(node.clause, undecided);
        const test = node.clause.commands.at(-1)?.command;
        this.visit(node.then, { ...undecided, needsPrevious: test?.type === "Command" || test?.type === "Redirected" });
        if (node.else) this.visit(node.else, { ...undecided, needsPrevious: false });
        break;
      }
      case "Subshell": {
        const { folder } = this;
        this.visit(node.body, position);
        this.folder = folder;
        break;
      }
      case "BraceGroup":
        this.visit(node.body, position);
        break;
      case "Command":
        this.command(node, position);
        break;
      case "Function":
        // Its body does not run here, but its name may hide a real program.
        this.found.push({ ...undecided, argv: ["function", node.name.value], env: [], folder: ".", pipedTo: [] });
        break;
      case "Statement":
        this.visit(node.command, position);
        break;
      default:
        forEachChild(node, (child) => this.visit(child, undecided));
    }
  }

  private command(node: Command, position: Position): void {
    const env = node.prefix.flatMap((each) => (each.type === "Assignment" ? [each.text] : []));
    const words = node.name ? [node.name, ...node.args].map((arg) => (arg.type === "Word" ? arg.value : arg.text)) : [];
    const argv = unwrap(words, env);
    const program = programOf({ argv });
    const redirected = streams(node.redirects, this.folder);
    if (program === "cd" || program === "pushd") this.folder = pathIn(this.folder, argv[1] ?? ".");
    if (program === "set") {
      if (argv.includes("pipefail")) this.pipefail = !argv.includes("+o");
      if (argv.some((arg) => /^[-+][a-df-z]*e/.test(arg))) this.errexit = !argv.includes("+e");
    }
    const flag = SHELL.test(program) ? argv.findIndex((arg) => /^-[a-z]{0,4}c$/.test(arg)) : -1;
    if (flag > 0 && this.shells < MAX_SHELLS_WITHIN_SHELLS) {
      this.shells++;
      this.visit(parse(argv[flag + 1] ?? ""), { ...position, ...redirected });
      this.shells--;
    } else {
      const { decidesExit, needsPrevious, isFallback, background } = position;
      const { stdin, stdout = position.stdout } = redirected;
      this.found.push({
        argv,
        env,
        folder: this.folder,
        stdin,
        stdout,
        pipedTo: [],
        decidesExit,
        needsPrevious,
        isFallback,
        background,
      });
    }
  }
}

/** The parser slows to seconds on thousands of nested substitutions, which no real command has. */
export const isTooTangled = (script: string): boolean =>
  script.length > 2000 && (script.match(/[$<>][({]/g)?.length ?? 0) > 1000;

/** In the order in which they are written. Command substitutions are not entered. */
export const parseShell = remembered((script): Invocation[] => {
  if (isTooTangled(script)) return [];
  const flattener = new Flattener();
  flattener.visit(parse(script), { decidesExit: true, needsPrevious: false, isFallback: false, background: false });
  return flattener.found;
});

/** What `echo` or `printf` prints, near enough to recognise it. Undefined for any other program. */
export function echoedText(invocation: Invocation): string | undefined {
  const program = programOf(invocation);
  if (program === "cat" && invocation.argv.length === 1) return invocation.stdin;
  if (program !== "echo" && program !== "printf") return undefined;
  const words = invocation.argv.slice(1).filter((word) => !/^(-[neE]+|%s(\\n)?)$/.test(word));
  return words
    .join(invocation.argv[1] === "%s\\n" ? "\n" : " ")
    .replaceAll("\\n", "\n")
    .replaceAll("\\t", "\t");
}

export const quoteArgv = (argv: string[]): string =>
  argv.map((word) => (/^[\w./:=@,+-]+$/.test(word) ? word : singleQuoted(word))).join(" ");
