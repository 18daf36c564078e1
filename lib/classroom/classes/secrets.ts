import { randomBytes, randomInt } from 'node:crypto';

/** Without 0, 1, I, L, O and U, which are misread from a projector. */
const CODE_ALPHABET = '23456789ABCDEFGHJKMNPQRSTVWXYZ';
const CODE_LENGTH = 8;

/** The secret in a link. In hex, as mail programs cut a closing dash or underscore off an address. */
export const newToken = () => randomBytes(20).toString('hex');

export const newClassCode = () =>
  Array.from({ length: CODE_LENGTH }, () => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)]).join('');

export const codeFrom = (bytes: Uint8Array) =>
  Array.from(bytes, (byte) => CODE_ALPHABET[byte % CODE_ALPHABET.length]).join('');

export const codeAsShown = (code: string) => code.replace(/.{4}(?=.)/g, '$&-');

export const codeAsStored = (typed: string) =>
  typed
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[\s\p{Pd}]/gu, '');
