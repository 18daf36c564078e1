import { useState } from 'react';
import type { SaveReply } from '../../../../sync/conflict-rule.ts';
import { useApi } from '../../../kit/use-api.ts';
import { useProgressStore } from '../../../saving/progress-provider.tsx';

/** Saves a mark or an override over the revision that this form began from, and holds on to a rival's. */
export function useRevised<State extends { revision: number }>(path: string, initial: State | null, refresh: boolean) {
  const api = useApi({ refresh });
  const markerName = useProgressStore().viewer?.name;
  // Not taken from newer props: that would let a save pass over a change which the form never showed.
  const [known, setKnown] = useState(initial);
  const [rival, setRival] = useState<State>();
  return {
    ...api,
    known,
    rival,
    async save(fields: object, { overRival = false } = {}): Promise<boolean> {
      const revision = ((overRival && rival) || known)?.revision ?? 0;
      const reply = await api.send<SaveReply<State>>('PUT', path, { ...fields, revision });
      if (!reply) return false;
      setRival(reply.saved ? undefined : reply.theirs);
      if (reply.saved) setKnown({ ...known, ...fields, markerName, revision: reply.revision } as unknown as State);
      return reply.saved;
    },
    yieldToRival() {
      setKnown(rival ?? known);
      setRival(undefined);
    },
  };
}

/** A field for points is empty when there are none. */
export const pointsIn = (text: string) => (text.trim() === '' ? null : Number(text));
