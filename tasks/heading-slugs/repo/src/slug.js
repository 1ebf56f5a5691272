export function slugify(heading) {
  return heading
    .trim()
    .replace(/\[([^\]]*)\]\([^)]*\)/g, "$1")
    .toLowerCase()
    .replace(/[^\w\- ]/g, "")
    .replace(/ /g, "-");
}

export function createSlugger() {
  const seen = new Set();
  return (heading) => {
    const slug = slugify(heading);
    if (seen.has(slug)) return `${slug}-1`;
    seen.add(slug);
    return slug;
  };
}
