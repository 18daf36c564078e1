/** Fifty-three well-mixed bits, the same on every host. Stored attempts are redrawn with it, so it must never change. */
export function hash(text: string): number {
  const lane = (start: number, factor: number) => {
    let state = start;
    for (let at = 0; at < text.length; at++) {
      state = Math.imul(state ^ text.charCodeAt(at), factor);
      state ^= state >>> 15;
    }
    state = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    return (state ^ (state >>> 15)) >>> 0;
  };
  return (lane(0x811c9dc5, 0x735a2d97) >>> 11) * 2 ** 32 + lane(0x9e3779b9, 0x85ebca6b);
}

/** The result follows from the names and the salt alone, so it says nothing of the order that the list was in. */
export function shuffled<Item>(list: Item[], salt: string, nameOf: (item: Item) => string): Item[] {
  return list
    .map((item) => ({ item, rank: hash(`${salt}\n${nameOf(item)}`) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ item }) => item);
}
