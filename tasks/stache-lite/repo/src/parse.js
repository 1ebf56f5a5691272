export function parse(template) {
  const stack = [{ children: [] }];
  template.split(/\{\{(.*?)\}\}/).forEach((piece, i) => {
    const { children, name: open } = stack.at(-1);
    if (i % 2 === 0) return children.push({ sigil: "text", name: piece });
    const [, sigil, name] = /^([#^/&>]?)\s*(.*?)\s*$/.exec(piece);
    if (sigil === "/") {
      if (name !== open) {
        throw new SyntaxError(`unexpected /${name}`);
      }
      return stack.pop();
    }
    children.push({ sigil, name, children: [] });
    if (sigil === "#" || sigil === "^") stack.push(children.at(-1));
  });
  if (stack.length > 1) {
    throw new SyntaxError(`unclosed ${stack.at(-1).name}`);
  }
  return stack[0].children;
}
