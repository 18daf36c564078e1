'use client';

import { useState } from 'react';
import type { BulkReply } from '../../../classroom/teaching/bulk.ts';
import type { CatchUp } from '../../../classroom/teaching/late-joiner.ts';
import { counted } from '../../../words/counted.ts';
import { Button } from '../../kit/button.tsx';
import { ConfirmRequest } from '../../kit/confirm-request.tsx';
import { Checkbox } from '../../kit/field.tsx';
import { InstantField } from '../../kit/instant-field.tsx';
import { Card, Columns, Muted, SaveBar, Stack } from '../../kit/page.tsx';
import { Badge, DoneLine, EmptyState, ErrorLine } from '../../kit/status.tsx';
import { Time } from '../../kit/time.tsx';
import { useApi, withFields } from '../../kit/use-api.ts';
import styles from '../../learn/assignments/assignments.module.css';
import { OvertakenNote } from '../planner/overtaken-note.tsx';

interface NewDatesProps {
  /** The seat's, under /api. */
  path: string;
  work: CatchUp[];
  zone: string;
  suggested: Date;
}

export function NewDatesForm({ path, work, zone, suggested }: NewDatesProps) {
  const api = useApi();
  const [dueAt, setDueAt] = useState<string | null>(suggested.toISOString());
  const [leftOut, setLeftOut] = useState<string[]>([]);
  const [outcome, setOutcome] = useState<BulkReply & { count: number }>();
  const canMove = ({ deadline }: CatchUp) => dueAt === null || deadline < new Date(dueAt);
  const chosen = work.filter((each) => canMove(each) && !leftOut.includes(each.id));
  const send = withFields(async () => {
    const body = { dueAt, work: chosen.map(({ id, extension }) => ({ id, extension })) };
    const reply = await api.send<BulkReply>('POST', `${path}/dates`, body);
    setOutcome(reply && { ...reply, count: chosen.length });
  });
  if (work.length === 0) {
    return (
      <EmptyState title="There is nothing to catch up on">
        This student has done, or been excused from, all the work that has opened and has a deadline.
      </EmptyState>
    );
  }
  return (
    <form method="post" onSubmit={send} className={styles.form}>
      <Card>
        <Columns>
          <InstantField label="New due time" zone={zone} required defaultValue={suggested} onChange={setDueAt} />
          <Muted>
            The work stays open to this student until then, with no late penalty. Answers and solutions that wait for it
            to close for everyone are hidden from the class until then too.
          </Muted>
        </Columns>
      </Card>
      <ul className={styles.list}>
        {work.map((each) => (
          <li key={each.id}>
            <div>
              <Checkbox
                label={each.title}
                checked={chosen.includes(each)}
                disabled={!canMove(each)}
                onChange={({ target }) =>
                  setLeftOut(target.checked ? leftOut.filter((id) => id !== each.id) : [...leftOut, each.id])
                }
              />
            </div>
            {each.isTest && <Badge>Test</Badge>}
            {each.isPastDue && <Badge tone="warn">Past due</Badge>}
            <Muted>
              Due <Time at={each.deadline} zone={zone} />
            </Muted>
          </li>
        ))}
      </ul>
      <SaveBar>
        <Stack>
          <DoneLine text={outcome?.saved ? `Gave new dates for ${counted(outcome.count, 'assignment')}.` : undefined} />
          {outcome?.saved === false && <OvertakenNote titles={outcome.changed} />}
          <ErrorLine error={api.error} />
          <div>
            <Button
              type="submit"
              variant="primary"
              {...api.button}
              disabled={api.button.disabled || chosen.length === 0}
            >
              Give new dates{chosen.length > 0 && ` for ${counted(chosen.length, 'assignment')}`}
            </Button>
          </div>
        </Stack>
      </SaveBar>
      <ConfirmRequest api={api} />
    </form>
  );
}
