'use client';

import { type KeyboardEvent, useRef } from 'react';
import type { Markable, MarkState } from '../../../../classroom/gradebook/marks.ts';
import { outOf } from '../../../../classroom/gradebook/words.ts';
import { Button } from '../../../kit/button.tsx';
import { Field, TextArea } from '../../../kit/field.tsx';
import { Muted } from '../../../kit/page.tsx';
import { callRoute } from '../../../kit/routes.ts';
import { withFields } from '../../../kit/use-api.ts';
import { useHydrated } from '../../../kit/use-hydrated.ts';
import { useLeaveGuard } from '../../../kit/use-leave-guard.ts';
import { SaveNotice } from '../../../saving/save-notice.tsx';
import styles from './marks.module.css';
import { markedText, pointsIn, useMarking } from './use-marking.ts';

interface MarkFormProps {
  classId: string;
  markable: Markable;
  label: string;
  /** In a list of answers: saving moves on to the next, and the page is not loaded again, so that the list holds still. */
  inList?: boolean;
}

const UNMARKED: MarkState = { points: null, comment: '', markerName: '', revision: 0 };

function focusNext(form: HTMLFormElement | null): void {
  const forms = [...document.querySelectorAll('form[data-mark]')];
  const next = form?.contains(document.activeElement) ? forms[forms.indexOf(form) + 1] : undefined;
  next?.querySelector('input')?.focus({ preventScroll: true });
  next?.parentElement?.scrollIntoView({ block: 'nearest' });
}

function saveOnControlEnter({ key, ctrlKey, metaKey, currentTarget }: KeyboardEvent<HTMLTextAreaElement>): void {
  if (key === 'Enter' && (ctrlKey || metaKey)) currentTarget.form?.requestSubmit();
}

export function MarkForm({ classId, markable, label, inList }: MarkFormProps) {
  const { attemptId, question, seen, byKey } = markable;
  const at = { class: classId, attempt: attemptId, question };
  const { typed, type, isChanged, saving, ...mark } = useMarking({
    stored: markable.mark ?? UNMARKED,
    toTyped: ({ points, comment }: Pick<MarkState, 'points' | 'comment'>) => ({
      points: String(points ?? ''),
      comment,
    }),
    fromTyped: ({ points, comment }) => ({ points: pointsIn(points), comment: comment.trim() }),
    send: (fields, revision) =>
      callRoute('PUT classes/[class]/attempts/[attempt]/marks/[question]', at, { body: { ...fields, revision, seen } }),
    refresh: !inList,
  });
  const { markerName } = saving.value;
  const form = useRef<HTMLFormElement>(null);
  const disabled = !useHydrated();
  useLeaveGuard(isChanged);

  async function save() {
    if ((await mark.save()) && inList) focusNext(form.current);
  }

  return (
    <form ref={form} aria-label={label} data-mark className={styles.form} onSubmit={withFields(save)}>
      <Field
        label={`Points out of ${seen.worth}`}
        type="number"
        inputMode="decimal"
        min={0}
        max={seen.worth}
        step="any"
        placeholder={byKey === null ? undefined : `${byKey}`}
        disabled={disabled}
        value={typed.points}
        onChange={({ target }) => type({ points: target.value })}
      />
      <TextArea
        label="Comment for the student"
        rows={1}
        disabled={disabled}
        value={typed.comment}
        onChange={({ target }) => type({ comment: target.value })}
        onKeyDown={saveOnControlEnter}
      />
      <Button
        type="submit"
        variant={isChanged ? 'primary' : 'secondary'}
        disabled={disabled}
        aria-disabled={saving.saveState === 'saving'}
      >
        Save
      </Button>
      <div className={styles.outcome}>
        <Muted role="status">{isChanged ? 'Not saved yet' : markerName && `Saved by ${markerName}`}</Muted>
        <SaveNotice
          saving={saving}
          subject="This mark"
          cause="Not saved. This mark was changed while you had it open."
          show={(other) => markedText(other.points === null ? 'no points' : outOf(other.points, seen.worth), other)}
        />
      </div>
    </form>
  );
}
