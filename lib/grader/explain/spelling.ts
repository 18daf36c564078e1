const simplified = (word: string) => word.toLowerCase().replace(/^x[-_]|[-_]/g, '');

function editDistance(from: string, to: string): number {
  let row = Array.from({ length: to.length + 1 }, (_, index) => index);
  for (let i = 0; i < from.length; i++) {
    const next = [i + 1];
    for (let j = 0; j < to.length; j++) {
      const substitute = (row[j] ?? 0) + (from[i] === to[j] ? 0 : 1);
      next.push(Math.min(substitute, (row[j + 1] ?? 0) + 1, (next[j] ?? 0) + 1));
    }
    row = next;
  }
  return row[to.length] ?? 0;
}

/** The known word that `word` is most likely a slip for, setting aside case, dashes and an `x-` prefix. */
export function nearest(word: string, known: readonly string[]): string | undefined {
  const wanted = simplified(word);
  const tolerance = Math.min(2, Math.floor(wanted.length / 4));
  return known
    .filter((candidate) => Math.abs(simplified(candidate).length - wanted.length) <= tolerance)
    .map((candidate) => ({ candidate, distance: editDistance(wanted, simplified(candidate)) }))
    .filter(({ distance }) => distance <= tolerance)
    .sort((a, b) => a.distance - b.distance)[0]?.candidate;
}
