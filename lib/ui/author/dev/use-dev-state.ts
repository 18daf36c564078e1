import { useRouter } from 'next/navigation';
import { useEffect, useState } from 'react';
import type { DevState } from '../../../authoring/dev/state.ts';

const RETRY_MS = 300;

export const isBroken = ({ broken }: DevState, path: string) =>
  broken.some((href) => `${path}/`.startsWith(`${href}/`));

/** Follows `warren dev`, and loads the page's content again after each save. Undefined while it does not answer. */
export function useDevState(initial: DevState): DevState | undefined {
  const router = useRouter();
  const [first] = useState(initial);
  const [state, setState] = useState<DevState | undefined>(first);

  useEffect(() => {
    const stop = new AbortController();
    let known = first;
    async function ask(): Promise<boolean> {
      const response = await fetch(`/api/dev/state?after=${known.serial}`, { signal: stop.signal }).catch(() => {});
      const next: DevState | undefined = response?.ok ? await response.json().catch(() => {}) : undefined;
      if (next && next.savedAt !== known.savedAt && !isBroken(next, location.pathname)) router.refresh();
      known = next ?? known;
      setState(next);
      return next !== undefined;
    }
    async function follow() {
      while (!stop.signal.aborted) {
        // A browser allows a site few connections, so a tab that is out of sight holds none.
        if (document.hidden || !(await ask())) await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
    }
    void follow();
    return () => stop.abort();
  }, [first, router]);

  return state;
}
