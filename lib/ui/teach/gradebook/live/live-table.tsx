'use client';

import { useState } from 'react';
import { spanText } from '../../../../classroom/assignments/wording.ts';
import type { LiveView } from '../../../../classroom/gradebook/live.ts';
import { type AssignmentRef, assignmentApi, attemptPath } from '../../../../classroom/gradebook/paths.ts';
import { Button } from '../../../kit/button.tsx';
import { Muted } from '../../../kit/page.tsx';
import { PageLink } from '../../../kit/page-link.tsx';
import { Badge, EmptyState, ErrorLine } from '../../../kit/status.tsx';
import { Table } from '../../../kit/table.tsx';
import { useHydrated } from '../../../kit/use-hydrated.ts';
import { MinutesDialog, type MinutesOf } from '../../assignments/minutes.tsx';
import { ExtraTimeBadge } from '../../roster/extra-time-badge.tsx';
import { ShareBar } from '../charts/bars.tsx';
import styles from '../lists.module.css';
import { type Action, ActionDialog, reopening } from './action-dialog.tsx';
import { useLive } from './use-live.ts';

type LiveRow = LiveView['rows'][number];

const DAY_MS = 86_400_000;

function timeLeft(ms: number): string {
  if (ms >= DAY_MS) return spanText(ms);
  return new Date(Math.max(0, ms))
    .toISOString()
    .slice(11, 19)
    .replace(/^00:|^0/, '');
}

const ago = (ms: number) => (ms < 60_000 ? 'Just now' : `${spanText(ms - (ms % 60_000))} ago`);

function StageBadge({ stage, attempt }: LiveRow) {
  if (stage === 'working') return <Badge tone="info">Working</Badge>;
  if (stage === 'not-started') return <Badge>Not started</Badge>;
  if (stage === 'not-submitted') return <Badge tone="warn">Not submitted</Badge>;
  if (attempt?.state === 'inLesson') return <Badge tone="good">In the lesson</Badge>;
  return attempt?.state === 'collected' ? (
    <Badge tone="warn">Time ran out</Badge>
  ) : (
    <Badge tone="good">Handed in</Badge>
  );
}

export function LiveTable(props: Pick<LiveView, 'rows' | 'now' | 'questions'> & { assignment: AssignmentRef }) {
  const { assignment, rows, questions } = props;
  const { now, isOffline } = useLive(props.now);
  const [action, setAction] = useState<Action>();
  const [minutes, setMinutes] = useState<MinutesOf>();
  const disabled = !useHydrated();
  if (rows.length === 0) return <EmptyState title="No such student" />;
  return (
    <>
      <ErrorLine error={isOffline ? 'The server cannot be reached, so this is out of date. Trying again…' : null} />
      <Table label="Students">
        <thead>
          <tr>
            <th scope="col">Student</th>
            <th scope="col">Status</th>
            <th scope="col">Answered</th>
            <th scope="col" data-number>
              Time left
            </th>
            <th scope="col">Last saved</th>
            <th scope="col">
              <span className="visually-hidden">Actions</span>
            </th>
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => {
            const { id, name, section, extraTime, extraMinutes, stage, attempt, browsers } = row;
            const isWorking = attempt && stage === 'working';
            const reopen = attempt && !isWorking && attempt.state !== 'inLesson' && reopening(name, attempt.id);
            return (
              <tr key={id}>
                <th scope="row">
                  {attempt ? (
                    <PageLink href={attemptPath(assignment.classId, attempt.id)} className={styles.name}>
                      {name}
                    </PageLink>
                  ) : (
                    name
                  )}{' '}
                  <Muted>{section}</Muted> <ExtraTimeBadge factor={extraTime} />{' '}
                  {extraMinutes > 0 && <Badge tone="accent">+{extraMinutes} min</Badge>}
                </th>
                <td>
                  <StageBadge {...row} />
                  {browsers && (
                    <div>
                      <Muted>
                        {browsers.count} browsers, the last opened {ago(now - browsers.lastAt).toLowerCase()}
                      </Muted>
                    </div>
                  )}
                </td>
                <td>
                  {attempt && (
                    <ShareBar share={attempt.answered / questions} text={`${attempt.answered}/${questions}`} />
                  )}
                </td>
                <td data-number>
                  {isWorking && (attempt.endsAt === null ? 'No limit' : timeLeft(attempt.endsAt - now))}
                </td>
                <td className={styles.nowrap}>{isWorking && attempt.savedAt !== null && ago(now - attempt.savedAt)}</td>
                <td data-actions>
                  <Button
                    size="small"
                    disabled={disabled}
                    onClick={() => (reopen ? setAction(reopen) : setMinutes({ student: row, minutes: extraMinutes }))}
                  >
                    {reopen ? 'Reopen' : 'Add minutes'}
                    <span className="visually-hidden"> for {name}</span>
                  </Button>
                </td>
              </tr>
            );
          })}
        </tbody>
      </Table>
      <MinutesDialog path={assignmentApi(assignment)} of={minutes} onClose={() => setMinutes(undefined)} />
      <ActionDialog assignment={assignment} action={action} onClose={() => setAction(undefined)} />
    </>
  );
}
