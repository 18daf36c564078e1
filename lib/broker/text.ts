/**
 * AMQP strings are bytes, and usually UTF-8. Bytes that are not become lone surrogates here and go back to the same
 * bytes, so that a binary correlation id or header passes through the broker unharmed.
 */

const strictDecoder = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });
const encoder = new TextEncoder();
const ESCAPE_BASE = 0xdc00;
const ESCAPED_BYTE = /([\udc80-\udcff])/u;
/** Below this length a loop beats the call into TextDecoder. */
const SHORT_TEXT_BYTES = 13;

export function decodeText(bytes: Uint8Array, start = 0, end = bytes.length): string {
  if (end - start < SHORT_TEXT_BYTES) {
    let text = '';
    let at = start;
    for (; at < end && (bytes[at] as number) < 0x80; at++) text += String.fromCharCode(bytes[at] as number);
    if (at === end) return text;
  }
  const part = bytes.subarray(start, end);
  try {
    return strictDecoder.decode(part);
  } catch {
    return Array.from(part, (byte) => String.fromCharCode(byte < 0x80 ? byte : ESCAPE_BASE + byte)).join('');
  }
}

export const isUtf8 = (text: string): boolean => !ESCAPED_BYTE.test(text);

export function encodeText(text: string): Uint8Array {
  if (isUtf8(text)) return encoder.encode(text);
  const parts = text.split(ESCAPED_BYTE);
  return Uint8Array.from(
    parts.flatMap((part, index) => (index % 2 ? [part.charCodeAt(0) - ESCAPE_BASE] : [...encoder.encode(part)])),
  );
}

export function byteLength(text: string): number {
  for (let at = 0; at < text.length; at++) if (text.charCodeAt(at) >= 0x80) return encodeText(text).length;
  return text.length;
}

/** The most that a name, a routing key or a reply text can take. */
export const MAX_SHORT_STRING_BYTES = 255;

export const fitsShortString = (text: string): boolean => byteLength(text) <= MAX_SHORT_STRING_BYTES;
