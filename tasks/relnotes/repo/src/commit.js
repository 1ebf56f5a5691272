export function parseCommit(subject) {
  const match = /^(\w+)(?:\((.+?)\))?(!)?: (.+)$/.exec(subject);
  if (!match) return undefined;
  const [, type, scope, bang, text] = match;
  return { type, scope, breaking: Boolean(bang), text };
}
