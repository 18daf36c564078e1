/** Jump consistent hashing (Lamping and Veach), drawing on Erlang's `exs1024` generator as RabbitMQ's plugin does. */

const STATE_WORDS = 16;
const word = (value: bigint) => BigInt.asUintN(64, value);

function seededState(key: bigint): bigint[] {
  const part = (prime: bigint) => BigInt.asUintN(21, (key + 1n) * prime);
  let seed = (part(2097131n) << 43n) | (part(2097133n) << 22n) | (part(2097143n) << 1n) | 1n;
  return Array.from({ length: STATE_WORDS }, () => {
    seed ^= seed >> 12n;
    seed ^= word(seed << 25n);
    seed ^= seed >> 27n;
    return word(seed * 2685821657736338717n);
  }).reverse();
}

/** From 0. With one more bucket, a key either stays where it is or moves to the new one. */
export function jumpHash(key: bigint, buckets: number): number {
  const state = seededState(key);
  let bucket = 0;
  for (let draw = 0, next = 0; next < buckets; draw++) {
    bucket = next;
    const first = state[draw % STATE_WORDS] as bigint;
    let second = state[(draw + 1) % STATE_WORDS] as bigint;
    second ^= word(second << 31n);
    second ^= (second >> 11n) ^ first ^ (first >> 30n);
    state[(draw + 1) % STATE_WORDS] = second;
    next = Math.trunc((bucket + 1) / (Number(word(second * 1181783497276652981n)) / 2 ** 64));
  }
  return bucket;
}
