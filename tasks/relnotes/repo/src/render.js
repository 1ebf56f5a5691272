import { parseCommit } from "./commit.js";

export function render(version, subjects) {
  const commits = subjects.map(parseCommit).filter(Boolean);
  const lines = commits.map((commit) => `- ${commit.text}`);
  return `# ${version}\n\n${lines.join("\n")}\n`;
}
