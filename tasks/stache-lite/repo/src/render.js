import { parse } from "./parse.js";

const escape = (text) => text.replace(/[&<>"]/g, (c) => `&#${c.charCodeAt(0)};`);

function walk(nodes, view, partials) {
  return nodes.map(({ sigil, name, children }) => {
    const items = [view[name] || []].flat();
    if (sigil === "text") return name;
    if (sigil === "#") return items.map((item) => walk(children, { ...view, ...item }, partials)).join("");
    if (sigil === "^") {
      return items.length === 0 ? walk(children, view, partials) : "";
    }
    if (sigil === ">") {
      return render(partials[name] ?? "", view, partials);
    }
    return (sigil === "&" ? String : escape)(String(view[name] ?? ""));
  }).join("");
}

export const render = (template, view, partials = {}) => walk(parse(template), view, partials);
