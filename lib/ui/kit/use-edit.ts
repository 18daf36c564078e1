import { useState } from 'react';
import {
  changesIn,
  clashesWith,
  type Edit,
  type EditReply,
  type Value,
  type Values,
  valueAt,
} from '../../sync/edit.ts';
import { useApi } from './use-api.ts';

export interface Clash {
  field: string;
  mine: Value;
  theirs: Value;
}

/** Whose value stands in the fields that clash. */
export type Side = 'mine' | 'theirs';

/**
 * Saves a form's changes over the values that it showed. Newer props are ignored, or a save could pass over a change
 * that the form never showed. Fields must start from `shown`, and start again whenever `key` changes.
 */
export function useEdit(path: string, stored: Values, about?: object) {
  const api = useApi();
  const [state, setState] = useState({ base: stored, shown: stored, key: 0, clashes: [] as Clash[] });

  function show(held: Values, next: Omit<typeof state, 'key'>) {
    const isAsHeld = Object.entries(held).every(([field, value]) => value === valueAt(next.shown, field));
    setState(({ key }) => ({ ...next, key: isAsHeld ? key : key + 1 }));
  }

  async function send(edit: Edit, held: Values, isRetry = false): Promise<boolean> {
    const reply = await api.send<EditReply>('PATCH', path, { ...about, ...edit });
    if (!reply) return false;
    if (reply.saved) {
      show(held, { base: reply.values, shown: reply.values, clashes: [] });
      return true;
    }
    const [{ theirs }, mine] = [reply, changesIn(edit)];
    const clashes = clashesWith(edit, theirs).map((field) => ({
      field,
      mine: valueAt(mine, field),
      theirs: valueAt(theirs, field),
    }));
    // A field that clashes keeps its old base, so that it is not saved until the person has chosen.
    const unsettled = clashes.map(({ field }) => [field, valueAt(edit.base, field)]);
    const [base, shown] = [
      { ...theirs, ...Object.fromEntries(unsettled) },
      { ...theirs, ...mine },
    ];
    show(held, { base, shown, clashes });
    // The changes do not fit the newer values. Now that the form shows those, the server can say why.
    return clashes.length === 0 && !isRetry && send({ base, values: shown }, shown, true);
  }

  return {
    api,
    ...state,
    /** `held` is what the fields hold, and `wanted` what to save. Resolves to whether it was saved. */
    save(held: Values, side?: Side, wanted = held): Promise<boolean> {
      const settled = Object.fromEntries((side ? state.clashes : []).map(({ field, theirs }) => [field, theirs]));
      const values = side === 'theirs' ? { ...wanted, ...settled } : wanted;
      return send({ base: { ...state.base, ...settled }, values }, held);
    },
  };
}
