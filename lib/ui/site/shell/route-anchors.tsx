'use client';

import { useEffect } from 'react';

/**
 * When the browser itself goes to an anchor, its history entry has no state, and the router ignores Back to it from
 * another page. Replacing the entry makes the router add its state.
 */
export function RouteAnchors() {
  useEffect(() => {
    const claim = () => history.state === null && history.replaceState(null, '', location.href);
    addEventListener('hashchange', claim);
    return () => removeEventListener('hashchange', claim);
  }, []);
  return null;
}
