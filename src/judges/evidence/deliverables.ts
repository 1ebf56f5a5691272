// Things that the condition says must exist, be gone, be printed or be done.

import { actions } from "./deliverables/actions.ts";
import { addedTest, missingNames } from "./deliverables/code.ts";
import { deletedFiles, documentedName, longLines, newVersion, writtenFiles } from "./deliverables/files.ts";
import { generatedFile, printedText, programShown } from "./deliverables/output.ts";
import { byClause, type Rule } from "./finding.ts";

const RULES = [
  writtenFiles,
  deletedFiles,
  newVersion,
  addedTest,
  missingNames,
  printedText,
  programShown,
  generatedFile,
  documentedName,
  longLines,
  actions,
];

export const deliverables: Rule = (facts) => byClause(RULES, facts);
