/** FNV-1a, going on from `sum`. Transcripts and saved runs hold its results, so it must never change. */
export function checksum(text: string, sum = 0x811c9dc5): number {
  let next = sum;
  for (let at = 0; at < text.length; at++) next = Math.imul(next ^ text.charCodeAt(at), 0x01000193);
  return next >>> 0;
}
