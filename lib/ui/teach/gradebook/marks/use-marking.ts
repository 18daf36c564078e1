import { useRouter } from 'next/navigation';
import { useState } from 'react';
import type { SaveReply } from '../../../../sync/conflict-rule.ts';
import { isSame } from '../../../../sync/is-same.ts';
import { LocalStore } from '../../../saving/local-store.ts';
import { useProgressStore } from '../../../saving/progress-provider.tsx';
import { withTyping } from '../../../saving/save-state.ts';
import { replyAs } from '../../../saving/sources.ts';
import { type Remote, SyncedValue } from '../../../saving/synced-value.ts';
import { useSyncedForm } from '../../../saving/use-synced.ts';

type Signed<Fields> = Fields & { markerName: string };
type Stored<Fields> = Signed<Fields> & { revision: number };

interface Marking<Fields, Typed> {
  /** Read once. A newer one would let a save pass over a change which the form never showed. */
  stored: Stored<Fields>;
  send(fields: Fields, revision: number): Promise<SaveReply<Stored<Fields>>>;
  /** To the form's fields, and back. */
  toTyped(fields: Fields): Typed;
  fromTyped(typed: Typed): Fields;
  /** Loads the page's server data again after each save. */
  refresh: boolean;
}

/** The form for a mark or an override. A student's grade is never put in the marker's browser storage. */
export function useMarking<Fields extends object, Typed>(marking: Marking<Fields, Typed>) {
  const { stored, send, toTyped, fromTyped, refresh } = marking;
  const router = useRouter();
  const markerName = useProgressStore().viewer?.name ?? '';
  const read = (one: Stored<Fields>) => ({
    value: { ...fromTyped(toTyped(one)), markerName: one.markerName },
    revision: one.revision as Stored<Fields>['revision'],
  });
  const { saving, save } = useSyncedForm<Signed<Fields>>(() => {
    const remote: Remote<Signed<Fields>, number> = {
      async save({ value, base }) {
        const reply = await replyAs(send(value, base ?? 0), read);
        if (refresh) router.refresh();
        return reply;
      },
    };
    return new SyncedValue({ local: new LocalStore('', true), kind: 'form', path: '', remote }, read(stored));
  });
  const [edit, setEdit] = useState<{ typed: Typed; since: number }>();
  const typed = edit?.since === saving.replacements ? edit.typed : toTyped(saving.value);
  const signed = { ...fromTyped(typed), markerName };
  const isEdited = !isSame(fromTyped(typed), fromTyped(toTyped(saving.value)));

  return {
    typed,
    type: (fields: Partial<Typed>) => setEdit({ typed: { ...typed, ...fields }, since: saving.replacements }),
    isChanged: isEdited || saving.isUnsaved,
    /** Resolves to whether it is saved. */
    async save() {
      if (saving.saveState === 'saving') return false;
      return isEdited || saving.isUnsaved ? save(signed) : true;
    },
    saving: withTyping(saving, isEdited ? signed : undefined),
  };
}

/** A field for points is empty when there are none. */
export const pointsIn = (text: string) => (text.trim() === '' ? null : Number(text));

/** What a marker gave, as a notice shows it. */
export const markedText = (gave: string, { markerName, comment }: Signed<{ comment: string }>) =>
  `${markerName} gave: ${gave}${comment ? `, with the comment “${comment}”` : '.'}`;
