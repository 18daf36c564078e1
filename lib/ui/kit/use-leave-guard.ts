import { useEffect } from 'react';

/** One for each form on the page that holds unsaved work, so that a page with many still asks only once. */
const guards = new Set<AbortController>();

/** Asks, if anything is unsaved. */
export const mayLeave = () => guards.size === 0 || confirm('Leave without saving your changes?');

function askAtLink(event: MouseEvent): void {
  const link = (event.target as Element).closest('a[href^="/"], a[href^="?"]');
  if (event.metaKey || event.ctrlKey || !link) return;
  if (mayLeave()) {
    for (const guard of guards) guard.abort();
    guards.clear();
    return;
  }
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Asks before a reload, a closed tab or a link would lose unsaved work. */
export function useLeaveGuard(isUnsaved: boolean): void {
  useEffect(() => {
    if (!isUnsaved) return;
    const guard = new AbortController();
    const { signal } = guard;
    guards.add(guard);
    addEventListener('beforeunload', (event) => event.preventDefault(), { signal });
    // A listener of its own, since the browser would keep only one of several that are the same function.
    addEventListener('click', (event) => askAtLink(event), { signal, capture: true });
    return () => {
      guards.delete(guard);
      guard.abort();
    };
  }, [isUnsaved]);
}
