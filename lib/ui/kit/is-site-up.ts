const TIMEOUT_MS = 30_000;

/**
 * Whether a page could be loaded now. Ask before a `router.refresh()` that nobody asked for, since one that fails
 * leaves the page for the browser's error screen. Graders that are failing stop no page.
 */
export async function isSiteUp(): Promise<boolean> {
  try {
    const response = await fetch('/api/health', { signal: AbortSignal.timeout(TIMEOUT_MS) });
    return (await response.json()).database === 'ok';
  } catch {
    return false;
  }
}
