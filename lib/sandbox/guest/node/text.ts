import { codedError } from '../unavailable.ts';

export class TextEncoder {
  readonly encoding = 'utf-8';

  encode(text = ''): Uint8Array {
    return new Uint8Array(Buffer.from(String(text)));
  }
}

const ENCODINGS: Record<string, BufferEncoding> = {
  'utf-8': 'utf8',
  utf8: 'utf8',
  'utf-16le': 'utf16le',
  latin1: 'latin1',
};

export class TextDecoder {
  readonly fatal: boolean;
  readonly #encoding: BufferEncoding;

  constructor(
    readonly encoding = 'utf-8',
    { fatal = false } = {},
  ) {
    const known = ENCODINGS[encoding.toLowerCase()];
    if (!known)
      throw codedError(
        'ERR_ENCODING_NOT_SUPPORTED',
        `The "${encoding}" encoding is not available in the sandbox`,
        RangeError,
      );
    this.#encoding = known;
    this.fatal = fatal;
  }

  decode(input: ArrayBufferView | ArrayBuffer = new ArrayBuffer(0)): string {
    const bytes = ArrayBuffer.isView(input)
      ? Buffer.from(input.buffer, input.byteOffset, input.byteLength)
      : Buffer.from(input);
    const text = bytes.toString(this.#encoding);
    if (this.fatal && !Buffer.from(text, this.#encoding).equals(bytes)) {
      throw codedError(
        'ERR_ENCODING_INVALID_ENCODED_DATA',
        `The encoded data was not valid for encoding ${this.encoding}`,
        TypeError,
      );
    }
    return text.replace(/^\uFEFF/, '');
  }
}
