// Uses nothing of the server, so client code may import it.

const folded = (text: string) => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();

/** A test of whether some fields hold every word of a search, in any order and whatever their case and accents. */
export function searchFor(query: string): (fields: (string | null | undefined)[]) => boolean {
  const words = folded(query).match(/[^\s,]+/g);
  if (!words) return () => true;
  return (fields) => {
    const text = folded(fields.join(' '));
    return words.every((word) => text.includes(word));
  };
}
