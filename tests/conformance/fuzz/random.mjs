// A seeded source of choices.
import { createHash } from 'node:crypto';

export function createRandom(seed) {
  let block = Buffer.from(String(seed));
  let offset = Number.POSITIVE_INFINITY;
  function fraction() {
    if (offset >= block.length) {
      block = createHash('sha512').update(block).digest();
      offset = 0;
    }
    offset += 4;
    return block.readUInt32BE(offset - 4) / 2 ** 32;
  }
  const below = (limit) => Math.floor(fraction() * limit);
  const chance = (probability) => fraction() < probability;
  const pick = (items) => items[below(items.length)];
  return {
    below,
    chance,
    pick,
    /** `true` or nothing, so that operations name only the flags that are set. */
    flag: (probability) => chance(probability) || undefined,
    /** A key of `weights`, each as likely as its weight. */
    weighted(weights) {
      let rest = fraction() * Object.values(weights).reduce((sum, weight) => sum + weight);
      for (const [key, weight] of Object.entries(weights)) {
        rest -= weight;
        if (rest < 0) return key;
      }
      throw new Error('every weight is zero');
    },
    /** Some keys of `choices`, each with one of its values. */
    some(choices, probability) {
      const chosen = Object.entries(choices).filter(() => chance(probability));
      return Object.fromEntries(chosen.map(([key, values]) => [key, pick(values)]));
    },
  };
}
