import fc from 'fast-check';

/** A sound text after a few slips: a stretch is dropped, doubled, or replaced by one of `pieces`. */
export function mutated(sound: string, pieces: string[]) {
  const slip = fc.tuple(fc.nat(), fc.nat(20), fc.oneof(fc.constantFrom(...pieces), fc.constantFrom('', null)));
  return fc.array(slip, { minLength: 1, maxLength: 5 }).map((slips) =>
    slips.reduce((text, [at, length, piece]) => {
      const start = at % (text.length + 1);
      const stretch = text.slice(start, start + length);
      return text.slice(0, start) + (piece ?? stretch + stretch) + text.slice(start + length);
    }, sound),
  );
}
