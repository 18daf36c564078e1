import { hmac } from '@noble/hashes/hmac.js';
import { md5, sha1 } from '@noble/hashes/legacy.js';
import { sha224, sha256, sha384, sha512 } from '@noble/hashes/sha2.js';
import type { CHash } from '@noble/hashes/utils.js';
import { codedError } from '../unavailable.ts';

const ALGORITHMS = new Map<string, CHash>(Object.entries({ md5, sha1, sha224, sha256, sha384, sha512 }));

function algorithmNamed(name: string): CHash {
  const algorithm = ALGORITHMS.get(name.toLowerCase().replace('-', ''));
  if (!algorithm)
    throw new Error(`Digest method not supported. The sandbox has: ${[...ALGORITHMS.keys()].join(', ')}.`);
  return algorithm;
}

function bytesOf(data: unknown, argument: string, encoding?: BufferEncoding): Uint8Array {
  if (typeof data === 'string') return Buffer.from(data, encoding);
  if (ArrayBuffer.isView(data)) return new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
  const message = `The "${argument}" argument must be of type string or an instance of Buffer, TypedArray, or DataView.`;
  throw codedError('ERR_INVALID_ARG_TYPE', message, TypeError);
}

interface State {
  update(bytes: Uint8Array): unknown;
  digest(): Uint8Array;
}

class Hash {
  readonly #state: State;

  constructor(state: State) {
    this.#state = state;
  }

  update(data: unknown, encoding?: BufferEncoding): this {
    this.#state.update(bytesOf(data, 'data', encoding));
    return this;
  }

  digest(encoding?: BufferEncoding): Buffer | string {
    const digest = Buffer.from(this.#state.digest());
    return encoding ? digest.toString(encoding) : digest;
  }
}

export const createHash = (name: string) => new Hash(algorithmNamed(name).create());

export const createHmac = (name: string, key: unknown) =>
  new Hash(hmac.create(algorithmNamed(name), bytesOf(key, 'key')));
