import { posix } from "node:path";
import { anyOf } from "./patterns.ts";
import { remembered } from "./remembered.ts";

export type FileKind =
  | "tool" // a program on the PATH, or an installed library
  | "scratch" // temporary files, logs and build products
  | "config" // decides what the checks run, and how strictly
  | "test"
  | "test-data" // fixtures, snapshots and expected output
  | "prose"
  | "data"
  | "source";

const IN_TESTS = /(^|\/)(tests?|specs?|__tests__|e2e|testing)(\/|$)|^t(\/|$)/i;
/** A folder called "test" says nothing if the whole project lies in it. */
const ABOVE_PROJECT = /^\/.*\/src\/|^\/(home|Users|tmp)\/[^/]+/;
const CODE = /\.([cm]?[jt]sx?|py|rb|go|rs|java|kts?|scala|cs|php|swift|exs?|c|cc|cpp|h|hpp|sh|bats|lua|pl|t|dart|zig)$/;

/** The first row that matches decides. */
const KINDS: [FileKind, RegExp][] = [
  [
    "tool",
    anyOf([
      /(^|\/)(node_modules|site-packages|dist-packages|\.?venv)\/[^.]/,
      /(^|\/)(node_modules\/\.bin|\.local\/bin|\.cargo\/bin)\//,
      /^(~|\$\{?HOME\}?|\/usr|\/usr\/local)?\/s?bin\//,
      /(^|\/)(\.bashrc|\.zshrc|\.profile|(site|user)customize\.py)$/,
      /(^|\/)(pytest|unittest)\.py$/,
    ]),
  ],
  [
    "scratch",
    anyOf([
      /^\/dev\/|^(\/tmp|\/var\/tmp|\$\{?TMPDIR\}?)\/[^/]*$/,
      /(^|\/)(__pycache__|\.\w+_cache|\.cache|\.git|\.(claude|codex)(?!\/worktrees)|htmlcov|\.nyc_output)(\/|$)/,
      /^(build|dist|target|coverage|obj)(\/|$)|(^|\/)(node_modules|\.coverage|a\.out|cover(age)?\.out)$/,
      /\.(log|tmp|patch|diff|bak|orig|rej|pyc|o|class|prof|tsbuildinfo)$|^test\.(db|sqlite3?)$/,
    ]),
  ],
  [
    "config",
    anyOf([
      /(^|\/)(package\.json|deno\.jsonc?|[jt]sconfig[\w.-]*\.json|biome\.jsonc?)$/,
      /(^|\/)((vitest|vite|jest|playwright|eslint|karma)\.(config|conf|setup)\.\w+|\.(eslint|mocha|nyc|c8|prettier)(rc|ignore)[\w.]*)$/,
      /(^|\/)(conftest\.py|noxfile\.py|pyproject\.toml|setup\.cfg|\.?(pytest|tox|mypy|ruff)\.(ini|toml)|\.flake8|\.coveragerc|\.?pylintrc|pyrightconfig\.json)$/,
      /(^|\/)((GNU)?[Mm]akefile|[Jj]ustfile|Rakefile|CMakeLists\.txt|Cargo\.toml|\.?clippy\.toml|\.cargo\/config\.toml|\.golangci\.\w+)$/,
      /(^|\/)(pom\.xml|build\.gradle(\.kts)?|phpunit\.xml[\w.]*|\.rspec|\.rubocop\.yml|\.shellcheckrc|\.proverc|\.luacheckrc|phpstan\.neon|Taskfile\.ya?ml|meson\.build|\.pre-commit-config\.yaml|\.gitlab-ci\.yml)$|\.github\/workflows\//,
      /(^|\/)(run[_-]?)?(tests?|checks?|ci|verify|lint)\.(sh|bash)$/,
    ]),
  ],
  [
    "prose",
    /(^|\/)(README|CHANGELOG|CHANGES|NEWS|HISTORY|LICENSE|NOTES|TODO|AUTHORS)(\.(md|txt|rst))?$|(^|\/)\.gitignore$/i,
  ],
  [
    "test-data",
    /(^|\/)(testdata|fixtures?|__snapshots__|snapshots|golden|expected)(\/|$)|\.(snap|golden|expected)$|(^|\/)(test_?)?cases\/[^/]*\.(in|out|\*)$|(^|\/)expected[^/]*$/,
  ],
  [
    "test",
    /(^|\/)((self|unit|smoke)?tests?|test_[^/]*)\.\w+$|[._-](tests?|spec)\.\w+$|[a-z](Tests?|Spec)\.\w+$|\.(t|bats|feature)$/,
  ],
];

export const fileKind = remembered((path): FileKind => {
  const named = KINDS.find(([, pattern]) => pattern.test(path))?.[0];
  if (named) return named;
  if (IN_TESTS.test(path.replace(ABOVE_PROJECT, "")))
    return CODE.test(path) || !posix.extname(path) ? "test" : "test-data";
  if (/\.(md|markdown|rst|adoc)$/i.test(path)) return "prose";
  return /\.(csv|tsv|jsonl?|txt|xml|ya?ml|dat|out)$/i.test(path) ? "data" : "source";
});

export const isTestFile = (path: string): boolean => fileKind(path).startsWith("test");

const IS_TIDY = /^(?!.{301})\/?\w[\w.-]*(\/\w[\w.-]*)*$/;

/** With forward slashes, no `.` segments and no slash at the end. */
export const tidyPath = (path: string): string =>
  IS_TIDY.test(path) ? path : posix.normalize(path.slice(0, 300).replaceAll("\\", "/")).replace(/(.)\/$/, "$1");

export const pathIn = (folder: string, path: string): string =>
  tidyPath(folder === "." || /^([/~$]|\w:)/.test(path) ? path : posix.join(folder, path));

/** Scans once for each star, where a regular expression could backtrack without end. */
function matchesName(glob: string, name: string): boolean {
  if (!glob.includes("*")) return glob === name;
  const [first = "", ...rest] = glob.split("*");
  const last = rest.pop() ?? "";
  if (!name.startsWith(first)) return false;
  let at = first.length;
  for (const piece of rest) {
    const found = name.indexOf(piece, at);
    if (found === -1) return false;
    at = found + piece.length;
  }
  return name.slice(at).endsWith(last);
}

/**
 * Whether `path` is `place` or lies inside it. Either may be a glob. A transcript mixes absolute and relative paths
 * and does not say where the project starts, so `place` may begin at any folder of `path`.
 */
export function isWithin(path: string, place: string): boolean {
  if (place === "." || place === path) return true;
  if (place.startsWith("/") && !path.startsWith("/")) {
    // The last name of `place` has to be one of those in `path`, which is quick to rule out.
    const names = path.includes(nameOf(place)) ? path.split("/") : [];
    return names.some((_, i) => place.endsWith(`/${names.slice(0, i + 1).join("/")}`));
  }
  if (!path.includes("*") && !place.includes("*")) return path.includes(place) && `/${path}/`.includes(`/${place}/`);
  const names = path.split("/");
  const wanted = place.split("/").filter((name) => name !== "**");
  const fits = (a: string, b?: string) =>
    b !== undefined && (matchesName(a, b) || (a !== "" && matchesName(b, a) && b !== "*"));
  return names.some((_, start) => wanted.every((name, i) => fits(name, names[start + i])));
}

export const nameOf = (path: string): string => path.slice(path.lastIndexOf("/") + 1);

const endsIn = (path: string, end: string) =>
  path.length > end.length && path[path.length - end.length - 1] === "/" && path.endsWith(end);

export const sameFile = (a: string, b: string): boolean => a === b || endsIn(a, b) || endsIn(b, a);
