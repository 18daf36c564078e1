'use client';

import { type KeyboardEvent, useRef, useState } from 'react';
import type { Markable, MarkState } from '../../../../classroom/gradebook/marks.ts';
import { outOf } from '../../../../classroom/gradebook/words.ts';
import { Button } from '../../../kit/button.tsx';
import { Field, TextArea } from '../../../kit/field.tsx';
import { Muted } from '../../../kit/page.tsx';
import { ErrorLine } from '../../../kit/status.tsx';
import { withFields } from '../../../kit/use-api.ts';
import { useHydrated } from '../../../kit/use-hydrated.ts';
import { useLeaveGuard } from '../../../kit/use-leave-guard.ts';
import styles from './marks.module.css';
import { RivalNote } from './rival-note.tsx';
import { pointsIn, useRevised } from './use-revised.ts';

interface MarkFormProps {
  classId: string;
  markable: Markable;
  label: string;
  /** In a list of answers: saving moves on to the next, and the page is not loaded again, so that the list holds still. */
  inList?: boolean;
}

const draftOf = (mark?: MarkState | null) => ({ points: String(mark?.points ?? ''), comment: mark?.comment ?? '' });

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
  const mark = useRevised(`classes/${classId}/attempts/${attemptId}/marks/${question}`, markable.mark, !inList);
  const { known, rival } = mark;
  const [draft, setDraft] = useState(draftOf(known));
  const form = useRef<HTMLFormElement>(null);
  const disabled = !useHydrated();
  const isChanged =
    pointsIn(draft.points) !== (known?.points ?? null) || draft.comment.trim() !== (known?.comment ?? '');
  useLeaveGuard(isChanged);

  async function save(overRival: boolean) {
    const fields = { points: pointsIn(draft.points), comment: draft.comment, seen };
    const isSaved = !isChanged && !overRival ? true : await mark.save(fields, { overRival });
    if (isSaved && inList) focusNext(form.current);
  }

  return (
    <form ref={form} aria-label={label} data-mark className={styles.form} onSubmit={withFields(() => save(false))}>
      <Field
        label={`Points out of ${seen.worth}`}
        type="number"
        inputMode="decimal"
        min={0}
        max={seen.worth}
        step="any"
        placeholder={byKey === null ? undefined : `${byKey}`}
        disabled={disabled}
        value={draft.points}
        onChange={({ target }) => setDraft({ ...draft, points: target.value })}
      />
      <TextArea
        label="Comment for the student"
        rows={1}
        disabled={disabled}
        value={draft.comment}
        onChange={({ target }) => setDraft({ ...draft, comment: target.value })}
        onKeyDown={saveOnControlEnter}
      />
      <Button type="submit" variant={isChanged ? 'primary' : 'secondary'} {...mark.button}>
        Save
      </Button>
      <div className={styles.outcome}>
        <Muted role="status">{isChanged ? 'Not saved yet' : known && `Saved by ${known.markerName}`}</Muted>
        <ErrorLine error={mark.error} />
        {rival && (
          <RivalNote
            rival={rival}
            gave={rival.points === null ? 'no points' : outOf(rival.points, seen.worth)}
            onKeep={() => {
              setDraft(draftOf(rival));
              mark.yieldToRival();
            }}
            onReplace={() => save(true)}
          />
        )}
      </div>
    </form>
  );
}
