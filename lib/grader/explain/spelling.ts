import leven from 'leven';

const simplified = (word: string) => word.toLowerCase().replace(/^x[-_]|[-_]/g, '');

/** The known word that `word` is most likely a slip for, setting aside case, dashes and an `x-` prefix. */
export function nearest(word: string, known: readonly string[]): string | undefined {
  const wanted = simplified(word);
  const tolerance = Math.min(2, Math.floor(wanted.length / 4));
  return known
    .filter((candidate) => Math.abs(simplified(candidate).length - wanted.length) <= tolerance)
    .map((candidate) => ({ candidate, distance: leven(wanted, simplified(candidate)) }))
    .filter(({ distance }) => distance <= tolerance)
    .sort((a, b) => a.distance - b.distance)[0]?.candidate;
}
