'use client';

import { useState } from 'react';
import type { OverrideState } from '../../../../classroom/gradebook/book.ts';
import type { AssignmentRef } from '../../../../classroom/gradebook/paths.ts';
import { rounded } from '../../../../classroom/gradebook/standing.ts';
import { outOf } from '../../../../classroom/gradebook/words.ts';
import { Button } from '../../../kit/button.tsx';
import { Dialog } from '../../../kit/dialog.tsx';
import { Checkbox, Field, TextArea } from '../../../kit/field.tsx';
import { Row, Stack } from '../../../kit/page.tsx';
import { callRoute } from '../../../kit/routes.ts';
import { withFields } from '../../../kit/use-api.ts';
import { useHydrated } from '../../../kit/use-hydrated.ts';
import { SaveNotice } from '../../../saving/save-notice.tsx';
import styles from './marks.module.css';
import { markedText, pointsIn, useMarking } from './use-marking.ts';

export interface OverrideProps {
  assignment: AssignmentRef & { title: string };
  student: { id: string; name: string };
  override: OverrideState | null;
  maxPoints: number;
}

const WAYS = {
  attempts: 'Use what the attempts earned',
  points: 'Set the score by hand',
  excused: 'Excuse it, so that it does not count',
};

type Way = keyof typeof WAYS;

type Fields = Pick<OverrideState, 'points' | 'excused' | 'comment'>;

const NO_OVERRIDE = { points: null, excused: false, comment: '', markerName: '', revision: 0 };

const wayOf = ({ excused, points }: Fields): Way => (excused ? 'excused' : points === null ? 'attempts' : 'points');

function OverrideForm({ assignment, student, override, maxPoints, onDone }: OverrideProps & { onDone(): void }) {
  const at = { class: assignment.classId, assignment: assignment.id, seat: student.id };
  const { typed, type, isChanged, saving, save } = useMarking({
    stored: override ?? NO_OVERRIDE,
    toTyped: (fields: Fields) => ({ way: wayOf(fields), points: String(fields.points ?? ''), comment: fields.comment }),
    fromTyped: ({ way, points, comment }) => ({
      points: way === 'points' ? pointsIn(points) : null,
      excused: way === 'excused',
      comment: comment.trim(),
    }),
    send: (fields, revision) =>
      callRoute('PUT classes/[class]/assignments/[assignment]/overrides/[seat]', at, { body: { ...fields, revision } }),
    refresh: true,
  });
  const { way, points, comment } = typed;
  const gave = (fields: Fields) =>
    ({ attempts: 'no override', excused: 'excused', points: outOf(fields.points ?? 0, maxPoints) })[wayOf(fields)];

  return (
    <form onSubmit={withFields(async () => (await save()) && onDone())}>
      <Stack>
        <p>{assignment.title}</p>
        <div className={styles.ways} role="radiogroup" aria-label="Score">
          {(Object.keys(WAYS) as Way[]).map((each) => (
            <Checkbox
              key={each}
              type="radio"
              name="way"
              label={WAYS[each]}
              checked={way === each}
              onChange={() => type({ way: each })}
            />
          ))}
        </div>
        {way === 'points' && (
          <Field
            data-autofocus
            label={`Points out of ${rounded(maxPoints)}`}
            hint="No late penalty applies to it, and no regrade or later attempt changes it."
            type="number"
            min={0}
            step="any"
            required
            value={points}
            onChange={({ target }) => type({ points: target.value })}
          />
        )}
        <TextArea
          label="Comment for the student"
          rows={3}
          value={comment}
          onChange={({ target }) => type({ comment: target.value })}
        />
        <SaveNotice
          saving={saving}
          subject="This score"
          cause="Not saved. This score was changed while you had it open."
          show={(other) => markedText(gave(other), other)}
        />
        <Row>
          <Button type="submit" variant="primary" aria-disabled={saving.saveState === 'saving'}>
            Save
          </Button>
          <Button onClick={onDone}>{saving.spare && !isChanged ? 'Close' : 'Cancel'}</Button>
        </Row>
      </Stack>
    </form>
  );
}

export function OverrideButton(props: OverrideProps) {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <Button size="small" disabled={!useHydrated()} onClick={() => setOpen(true)}>
        Adjust
        <span className="visually-hidden">
          {' '}
          {props.assignment.title} for {props.student.name}
        </span>
      </Button>
      <Dialog open={open} onClose={close} title={props.student.name}>
        <OverrideForm {...props} onDone={close} />
      </Dialog>
    </>
  );
}
