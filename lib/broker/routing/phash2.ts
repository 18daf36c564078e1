/** `erlang:phash2/1`, the hash that is the same on every Erlang node, for the terms that a message can hold. */

/** A bigint is an integer and a number is a float. A list never holds bare integers, which Erlang hashes as text. */
export type Term = bigint | number | Uint8Array | { atom: string } | { tuple: Term[] } | Term[];

const GOLDEN_RATIO = 0x9e3779b9;
/** Each kind of term is mixed with its own multiple of the golden ratio. */
const KIND = { small: 1, nil: 2, atom: 3, tuple: 9, negative: 10, positive: 11, float: 12, binary: 13 };
const MIX_SHIFTS = [13, -8, 13, 12, -16, 5, 3, -10, 15];
const BLOCK_BYTES = 12;
const SMALL_LIMIT = 2n ** 27n;
const NIL_TAG = 2;
const RESULT_MASK = 2 ** 27 - 1;

const constant = (kind: keyof typeof KIND) => Math.imul(GOLDEN_RATIO, KIND[kind]);

/** Bob Jenkins's mix of three words. Nine steps leave them in their first order. */
function mix(a: number, b: number, c: number): [number, number, number] {
  for (const shift of MIX_SHIFTS) [a, b, c] = [b, c, (a - b - c) ^ (shift > 0 ? c >>> shift : c << -shift)];
  return [a, b, c];
}

const withWords = (hash: number, kind: keyof typeof KIND, first: number, second = 0) =>
  mix(constant(kind) + first, constant(kind) + second, hash)[2];

function withBytes(hash: number, bytes: Uint8Array): number {
  const word = (at: number) =>
    (bytes[at] ?? 0) | ((bytes[at + 1] ?? 0) << 8) | ((bytes[at + 2] ?? 0) << 16) | ((bytes[at + 3] ?? 0) << 24);
  let [a, b, c] = [GOLDEN_RATIO, GOLDEN_RATIO, constant('binary') + hash];
  if (bytes.length === 0) return c;
  let at = 0;
  for (; at + BLOCK_BYTES <= bytes.length; at += BLOCK_BYTES) {
    [a, b, c] = mix(a + word(at), b + word(at + 4), c + word(at + 8));
  }
  return mix(a + word(at), b + word(at + 4), c + bytes.length + (word(at + 8) << 8))[2];
}

function withInteger(hash: number, value: bigint): number {
  const size = value < 0 ? -value : value;
  if (value >= -SMALL_LIMIT && value < SMALL_LIMIT) {
    return withWords(value < 0 ? withWords(hash, 'small', Number(size)) : hash, 'small', Number(value));
  }
  return withWords(hash, value < 0 ? 'negative' : 'positive', Number(size & 0xffffffffn), Number(size >> 32n));
}

function withFloat(hash: number, value: number): number {
  const view = new DataView(new ArrayBuffer(8));
  view.setFloat64(0, value === 0 ? 0 : value);
  return withWords(hash, 'float', view.getUint32(0), view.getUint32(4));
}

function atomHash(name: string): number {
  let hash = 0;
  for (let at = 0; at < name.length; at++) {
    hash = (hash << 4) + name.charCodeAt(at);
    const top = hash & 0xf0000000;
    hash ^= (top >>> 24) ^ top;
  }
  return hash;
}

function withTerm(hash: number, term: Term): number {
  if (typeof term === 'bigint') return withInteger(hash, term);
  if (typeof term === 'number') return withFloat(hash, term);
  if (term instanceof Uint8Array) return withBytes(hash, term);
  if (Array.isArray(term)) return withWords(term.reduce(withTerm, hash), 'nil', NIL_TAG);
  if ('tuple' in term) return term.tuple.reduce(withTerm, withWords(hash, 'tuple', term.tuple.length));
  return hash === 0 ? atomHash(term.atom) : withWords(hash, 'atom', atomHash(term.atom));
}

export const phash2 = (term: Term): number => withTerm(0, term) & RESULT_MASK;
