import { BROWSERS_SEEN, percentText, spanText } from '../../../classroom/assignments/wording.ts';
import { latenessOf } from '../../../classroom/attempts/counting.ts';
import { attemptsUsed, isRunning, needsSubmit } from '../../../classroom/attempts/states.ts';
import type { Overview } from '../../../classroom/gradebook/overview.ts';
import { buttonClass } from '../../kit/button.tsx';
import { Muted, Row } from '../../kit/page.tsx';
import { PageLink } from '../../kit/page-link.tsx';
import { Refresh } from '../../kit/refresh.tsx';
import { Note } from '../../kit/status.tsx';
import { StartForm } from './start-form.tsx';

function beforeStarting({ terms: { timeLimitMs, closesAt }, kind }: Overview, now: Date): string {
  const untilClose = (closesAt?.getTime() ?? Infinity) - now.getTime();
  if (timeLimitMs === null) {
    return kind === 'lab'
      ? 'You can open the lab and run your code as often as you like. Only Submit uses an attempt.'
      : 'Your answers save as you give them, so you can leave and come back.';
  }
  const allowed =
    untilClose < timeLimitMs
      ? `It closes in ${spanText(untilClose)}, so you will have less than the full time.`
      : `You will have ${spanText(timeLimitMs)}.`;
  return `${allowed} The timer starts when you start, and keeps running if you leave. Your answers save as you give them.`;
}

export const canStart = ({ phase, attemptsLeft, attempts }: Overview) =>
  phase === 'open' && attemptsLeft > 0 && !attempts.some(isRunning);

/** What the student can do now: start, go on, or wait. */
export function NextStep({ overview, now }: { overview: Overview; now: Date }) {
  const { id, kind, phase, terms, attempts, needsCode, rules } = overview;
  const running = attempts.find(isRunning);
  if (running) {
    return (
      <>
        <Row>
          <PageLink
            href={`/assignments/${id}/attempts/${running.number}`}
            className={buttonClass({ variant: 'primary', size: 'large' })}
          >
            Continue
          </PageLink>
        </Row>
        <Muted>{BROWSERS_SEEN}</Muted>
      </>
    );
  }
  if (phase === 'upcoming' && terms.opensAt) {
    return (
      <>
        <Note>This has not opened yet. Leave this page open, and you can start as soon as it does.</Note>
        <Refresh everyMs={terms.opensAt.getTime() - now.getTime() + 500} />
      </>
    );
  }
  if (!canStart(overview)) return <Note>{phase === 'closed' ? 'This has closed.' : 'You have no attempts left.'}</Note>;
  const number = attemptsUsed(attempts) + 1;
  const isResumed = attempts.some(({ state }) => state === 'lapsed');
  const { lateMs, penalty } = latenessOf(rules, terms.dueAt, now);
  const first = kind === 'lab' && terms.timeLimitMs === null ? 'Open the lab' : 'Start';
  const label = number === 1 ? first : `Start attempt ${number}${terms.attempts ? ` of ${terms.attempts}` : ''}`;
  return (
    <>
      {lateMs > 0 && (
        <Note tone="warn">
          The due time has passed. Work handed in now is late
          {penalty > 0 && `, and loses ${percentText(penalty)} of its points`}.
        </Note>
      )}
      <p>
        {beforeStarting(overview, now)}{' '}
        {isResumed
          ? 'You continue from what you had saved.'
          : number > 1 && kind !== 'quiz' && 'You continue from the code that you handed in.'}{' '}
        {needsSubmit({ number, receivedAt: null }, rules) &&
          'This attempt counts only if you submit it. Until then, your earlier work counts.'}
      </p>
      <StartForm assignmentId={id} number={number} needsCode={needsCode} label={label} />
      <Muted>
        {needsCode && 'To continue in another browser, you need the start code again. '}
        {BROWSERS_SEEN}
      </Muted>
    </>
  );
}
