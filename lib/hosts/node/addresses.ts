export const isLoopback = (host: string) => /^(.*\.)?localhost$|^(::ffff:)?127(\.\d+){3}$|^\[?::1\]?$/i.test(host);

/** Plain HTTP would show tokens and grades to the network. */
export function isSafeAddress(text: string): boolean {
  if (!URL.canParse(text)) return false;
  const { protocol, hostname, username, password } = new URL(text);
  return !username && !password && (protocol === 'https:' || (protocol === 'http:' && isLoopback(hostname)));
}
