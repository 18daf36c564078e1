import fc from 'fast-check';

export const runs = (usual) => Number(process.env.WARREN_PROPERTY_RUNS ?? usual);

/** One of the texts, with a few stretches cut out or replaced by one of the pieces. */
export function nearly(texts, pieces) {
  const edit = fc.tuple(fc.noBias(fc.nat(9999)), fc.nat(3), fc.constantFrom('', ...pieces));
  return fc.tuple(fc.constantFrom(...texts), fc.array(edit, { maxLength: 3 })).map(([text, edits]) =>
    edits.reduce((edited, [place, length, piece]) => {
      const at = place % (edited.length + 1);
      return edited.slice(0, at) + piece + edited.slice(at + length);
    }, text),
  );
}
