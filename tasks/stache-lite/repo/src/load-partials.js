export async function loadPartials(base, names) {
  const partials = {};
  for (const name of names) {
    const response = await fetch(`${base}/${name}.mustache`);
    if (!response.ok) {
      throw new Error(`partial ${name}: HTTP ${response.status}`);
    }
    partials[name] = await response.text();
  }
  return partials;
}
