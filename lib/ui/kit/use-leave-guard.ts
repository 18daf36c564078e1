import { useEffect } from 'react';

/** One for each form on the page that holds unsaved work, so that a page with many still asks only once. */
const guards = new Set<AbortController>();

/** The history entry of the guarded page. */
let here: { state: unknown; href: string } | undefined;

/** Asks, if anything is unsaved. */
export const mayLeave = () => guards.size === 0 || confirm('Leave without saving your changes?');

/** Asks once, however many guards there are. Stops the event if the answer is to stay. */
function letsGo(event: Event): boolean {
  if (!mayLeave()) {
    event.preventDefault();
    event.stopImmediatePropagation();
    return false;
  }
  for (const guard of guards) guard.abort();
  guards.clear();
  return true;
}

function askAtLink(event: MouseEvent): void {
  const link = (event.target as Element).closest('a:is([href^="/"], [href^="?"]):not([target], [download])');
  if (link && !event.metaKey && !event.ctrlKey && !event.shiftKey) letsGo(event);
}

const pageOf = (href: string) => href.split('#')[0];

/** Back cannot be cancelled. So the router is kept from hearing of it, and the page's entry is put back. */
function askAtBack(event: PopStateEvent): void {
  if (guards.size > 0 && here && pageOf(here.href) !== pageOf(location.href) && !letsGo(event))
    history.pushState(here.state, '', here.href);
}

// Listeners on the window run in the order in which they were added, and this must come before the router's.
if (typeof window !== 'undefined') addEventListener('popstate', askAtBack);

/** Asks before a reload, a closed tab, a link or Back would lose unsaved work. */
export function useLeaveGuard(isUnsaved: boolean): void {
  useEffect(() => {
    if (isUnsaved) here = { state: history.state, href: location.href };
  });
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
