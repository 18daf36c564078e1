/** A repeatable source of numbers in [0, 1): the same seed gives the same sequence on every host. */
export function createRandom(seed: number): () => number {
  // Seeds may be wider than 32 bits, so the high half is folded in.
  let state = (seed ^ Math.imul(Math.floor(seed / 2 ** 32), 0x85ebca6b)) >>> 0;
  return () => {
    state = (state + 0x9e3779b9) >>> 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return ((mixed ^ (mixed >>> 15)) >>> 0) / 2 ** 32;
  };
}

const NAME_ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';

/** The 22 characters that RabbitMQ puts after `amq.gen-` and `amq.ctag-`. */
export function randomName(random: () => number): string {
  return Array.from({ length: 22 }, () => NAME_ALPHABET[Math.floor(random() * NAME_ALPHABET.length)]).join('');
}
