import { useEffect, useRef, useState } from 'react';
import type { LabNotes } from '../../../classroom/progress/records.ts';
import type { Grade } from '../../../grader/report.ts';
import type { SourceFiles } from '../../../sandbox/source.ts';
import { callApi } from '../../kit/api.ts';
import { ActivityLog } from '../../saving/activity-log.ts';
import type { LabView } from '../../saving/lab-view.ts';
import { useProgressStore } from '../../saving/progress-provider.tsx';

/** Reports are rarer in assigned work, which a whole hall may be doing at once. */
const GAP_MS = { practice: 3000, assigned: 15_000 };
const POLL_MS = 60_000;

/** A lab's routes are beside its module. An author's draft has none. */
const ROUTE = /^\/api\/((?:courses|(assignments))\/.+\/labs\/[^/]+)\/module\b/;

/** Reports a signed-in student's runs and hints to their class, and gives the comments of its staff. */
export function useLabActivity({ moduleUrl, language = 'javascript' }: LabView, isFrozen = false) {
  const userId = useProgressStore().viewer?.id;
  const [notes, setNotes] = useState<LabNotes>();
  const log = useRef<ActivityLog>(null);
  const [, route, isAssigned] = ROUTE.exec(moduleUrl) ?? [];
  // Practice is frozen only where staff look at somebody else's.
  const path = route && (isAssigned || !isFrozen) ? `${route}/activity` : undefined;

  useEffect(() => {
    if (!path || !userId) return;
    const own = new ActivityLog({
      call: (body) => callApi(path, { userId, ...(body && { method: 'POST', body, keepalive: true }) }),
      gapMs: isAssigned ? GAP_MS.assigned : GAP_MS.practice,
      onNotes: setNotes,
    });
    log.current = own;
    own.refresh();
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener('focus', () => own.refresh(), { signal });
    addEventListener('pagehide', () => own.flush(), { signal });
    document.addEventListener('visibilitychange', () => document.hidden && own.flush(), { signal });
    const polling = setInterval(() => document.hidden || own.poll(), POLL_MS);
    return () => {
      listening.abort();
      clearInterval(polling);
      own.stop();
    };
  }, [path, userId, isAssigned]);

  return {
    notes,
    onRun(files: SourceFiles, { passed, goals, seed, labFault }: Grade) {
      const missed = goals.flatMap(({ id, met }) => (met ? [] : id));
      if (!isFrozen && !labFault) log.current?.ran({ passed, missed }, { language, files, seed });
    },
    onHints: (count: number) => isFrozen || log.current?.openedHints(count),
  };
}
