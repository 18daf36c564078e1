const YEAR_SECONDS = 365 * 24 * 60 * 60;

/** For a choice that the server must know, so that a page arrives already as its reader wants it. Null forgets it. */
export function setChoiceCookie(name: string, value: string | null): void {
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS
  document.cookie = `${name}=${value ?? ''}; path=/; samesite=lax; max-age=${value === null ? 0 : YEAR_SECONDS}`;
}
