const MOST_BYTES = 4000;
const MOST_HEX_BYTES = 256;

/** A body as text if it is UTF-8, and as hexadecimal if not. It is never reformatted, but a long one is cut. */
export function bodyText(body: Uint8Array, mostBytes = MOST_BYTES): { text: string; binary: boolean } {
  const cut = (shown: number) => (body.length > shown ? '…' : '');
  try {
    const decoder = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });
    const text = decoder.decode(body.subarray(0, mostBytes), { stream: body.length > mostBytes });
    if (!/[^\P{Cc}\t\r\n]/u.test(text)) return { text: text + cut(mostBytes), binary: false };
  } catch {
    // Not UTF-8.
  }
  const shown = Math.min(mostBytes, MOST_HEX_BYTES);
  const pairs = Array.from(body.subarray(0, shown), (byte) => byte.toString(16).padStart(2, '0'));
  return { text: pairs.join(' ') + cut(shown), binary: true };
}
