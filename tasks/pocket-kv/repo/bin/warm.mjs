export function warm(kv, pages) {
  for (const [path, html] of pages) kv.set(`page:${path}`, html, 300);
}
