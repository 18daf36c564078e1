const MAX_SLUG = 40;

/** An id made of a text's first words. */
export function slugOf(text: string, fallback: string): string {
  const plain = text.slice(0, 200).normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  let slug = '';
  for (const word of plain.match(/[a-z0-9]+/g) ?? []) {
    if (slug && slug.length + word.length >= MAX_SLUG) break;
    slug = slug ? `${slug}-${word}` : word.slice(0, MAX_SLUG);
  }
  return slug || fallback;
}

/** Takes `wanted`, or failing that `wanted-2`, `wanted-3` and so on, and adds it to `taken`. */
export function uniqueId(wanted: string, taken: Set<string>): string {
  let id = wanted;
  for (let n = 2; taken.has(id); n++) id = `${wanted.slice(0, 56).replace(/-$/, '')}-${n}`;
  taken.add(id);
  return id;
}
