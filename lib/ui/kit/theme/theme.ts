/** Holds `light` or `dark` when the reader's choice differs from their system's. The server reads it, so nothing flashes. */
export const THEME_COOKIE = 'warren-theme';

export const systemDark = () => matchMedia('(prefers-color-scheme: dark)');

/** Calls `listener` whenever the colours may have changed, until `signal` aborts. */
export function onThemeChange(listener: () => void, signal: AbortSignal): void {
  const observer = new MutationObserver(listener);
  observer.observe(document.documentElement, { attributeFilter: ['data-theme'] });
  signal.addEventListener('abort', () => observer.disconnect());
  systemDark().addEventListener('change', listener, { signal });
}
