import { useEffect } from 'react';

export const confirmDiscard = () => confirm('Leave without saving your changes?');

/** Asks before a reload, a closed tab or a link would lose unsaved work. */
export function useLeaveGuard(isUnsaved: boolean): void {
  useEffect(() => {
    if (!isUnsaved) return;
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener('beforeunload', (event) => event.preventDefault(), { signal });
    const onClick = (event: MouseEvent) => {
      if (event.metaKey || event.ctrlKey || !(event.target as Element).closest('a[href^="/"]')) return;
      if (confirmDiscard()) return listening.abort();
      event.preventDefault();
      event.stopPropagation();
    };
    addEventListener('click', onClick, { signal, capture: true });
    return () => listening.abort();
  }, [isUnsaved]);
}
