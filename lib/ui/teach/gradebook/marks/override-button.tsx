'use client';

import { useState } from 'react';
import type { OverrideState } from '../../../../classroom/gradebook/book.ts';
import { type AssignmentRef, assignmentApi } from '../../../../classroom/gradebook/paths.ts';
import { rounded } from '../../../../classroom/gradebook/standing.ts';
import { outOf } from '../../../../classroom/gradebook/words.ts';
import { Button } from '../../../kit/button.tsx';
import { Dialog } from '../../../kit/dialog.tsx';
import { Checkbox, Field, TextArea } from '../../../kit/field.tsx';
import { Row, Stack } from '../../../kit/page.tsx';
import { ErrorLine } from '../../../kit/status.tsx';
import { withFields } from '../../../kit/use-api.ts';
import { useHydrated } from '../../../kit/use-hydrated.ts';
import styles from './marks.module.css';
import { RivalNote } from './rival-note.tsx';
import { pointsIn, useRevised } from './use-revised.ts';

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

const wayOf = (state: OverrideState | null): Way =>
  state?.excused ? 'excused' : typeof state?.points === 'number' ? 'points' : 'attempts';

function OverrideForm({ assignment, student, override, maxPoints, onDone }: OverrideProps & { onDone(): void }) {
  const saver = useRevised(assignmentApi(assignment, `overrides/${student.id}`), override, true);
  const [way, setWay] = useState(wayOf(override));
  const [points, setPoints] = useState(String(override?.points ?? ''));
  const [comment, setComment] = useState(override?.comment ?? '');
  const { rival } = saver;
  const gave = { attempts: 'no override', excused: 'excused', points: outOf(rival?.points ?? 0, maxPoints) };

  async function save(overRival: boolean) {
    const fields = { points: way === 'points' ? pointsIn(points) : null, excused: way === 'excused', comment };
    if (await saver.save(fields, { overRival })) onDone();
  }

  return (
    <form onSubmit={withFields(() => save(false))}>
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
              onChange={() => setWay(each)}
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
            onChange={({ target }) => setPoints(target.value)}
          />
        )}
        <TextArea
          label="Comment for the student"
          rows={3}
          value={comment}
          onChange={({ target }) => setComment(target.value)}
        />
        <ErrorLine error={saver.error} />
        {rival && <RivalNote rival={rival} gave={gave[wayOf(rival)]} onKeep={onDone} onReplace={() => save(true)} />}
        <Row>
          <Button type="submit" variant="primary" {...saver.button}>
            Save
          </Button>
          <Button onClick={onDone}>Cancel</Button>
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
