import { type ReactNode, useEffect, useMemo, useState } from 'react';
import type { Paper } from '../../../classroom/attempts/records.ts';
import { languageIn } from '../../../quiz/lab-answer.ts';
import { Button } from '../../kit/button.tsx';
import { Card } from '../../kit/page.tsx';
import { Note } from '../../kit/status.tsx';
import { Time } from '../../kit/time.tsx';
import { SaveIndicator } from '../../saving/save-indicator.tsx';
import { worstOf } from '../../saving/save-state.ts';
import type { LabSite } from '../../workbench/lab/lab-site.ts';
import styles from './attempt.module.css';
import { AttemptQuestion, progressOf } from './attempt-question.tsx';
import type { AttemptSession } from './attempt-session.ts';
import { Bulletins, Stranded, WhileFull } from './bulletins.tsx';
import { CodeForm } from './code-form.tsx';
import { Countdown } from './countdown.tsx';
import { goToQuestion, type Stakes, SubmitDialog } from './submit-dialog.tsx';
import { useAttemptSession, useTimeIsUp } from './use-attempt-session.ts';

export interface PaperProps extends Stakes {
  title: string;
  isLab: boolean;
  zone: string;
  paper: Paper;
  site: LabSite;
  /** Under the title. */
  lead?: ReactNode;
}

const PROGRESS_WORDS = { answered: 'answered', partly: 'partly answered', blank: 'not answered' };

/** A running attempt. `onEnded` is called once it is handed in, by the student, the clock or another device. */
export function AttemptPaper(props: PaperProps & { session: AttemptSession; onEnded(): void }) {
  const { title, isLab, zone, paper, site, lead, session, onEnded, ...stakes } = props;
  const { state, answers } = useAttemptSession(session);
  const { status, ready, contact, refusal } = state;
  const timeIsUp = useTimeIsUp(session, status.endsAt);
  const [confirming, setConfirming] = useState(false);
  const whileFull = useMemo(() => <WhileFull session={session} />, [session]);
  const asked = useMemo(
    () =>
      paper.questions.map((question, index) => {
        const lab = question.lab ? paper.labs[question.lab] : undefined;
        return { question, number: index + 1, lab: lab && { ...lab, ...site } };
      }),
    [paper, site],
  );

  const progress = asked.map(({ question, lab }, at) => progressOf(question, answers[at]?.value, lab));
  const unsaved = answers.flatMap(({ isUnsaved }, at) => (isUnsaved ? at + 1 : []));
  const isKept = answers.every((answer) => answer.isKept);
  const endedCleanly = status.ended && unsaved.length === 0;
  // Offline, nobody can say whether minutes were added, so the student may go on.
  const locked = status.ended || refusal !== undefined || (timeIsUp && contact === 'online');
  useEffect(() => void (endedCleanly && onEnded()), [endedCleanly, onEnded]);

  const submitButton = { variant: 'primary', disabled: !ready || locked, onClick: () => setConfirming(true) } as const;
  return (
    <main id="main" tabIndex={-1} className={styles.attempt} data-wide={asked.some(({ lab }) => lab) || undefined}>
      <div className={styles.top}>
        <div className={styles.bar}>
          <h1>{title}</h1>
          <span role="status" aria-label="Saving">
            <SaveIndicator state={worstOf(answers.map(({ saveState }) => saveState))} whenSaved="All saved" />
          </span>
          {!status.ended && !refusal && <Countdown session={session} />}
          <Button {...submitButton}>Submit</Button>
        </div>
        {status.ended ? (
          !endedCleanly && (
            <Stranded questions={isLab ? [] : unsaved} lapsed={status.lapsed} isKept={isKept} onGoOn={onEnded} />
          )
        ) : (
          <Bulletins state={state} answers={answers} timeIsUp={timeIsUp} />
        )}
      </div>
      <div className={styles.sheet}>
        {contact === 'needs-code' && (
          <Card>
            <CodeForm attemptId={session.id} onEntered={session.catchUp} />
          </Card>
        )}
        <div className={styles.intro}>
          <p>
            {lead}{' '}
            {isLab
              ? 'Run as often as you like: only Submit uses an attempt. Your code saves as you type.'
              : 'Each answer saves as you give it.'}{' '}
            {status.endsAt && (
              <>
                {status.needsSubmit ? 'Submit by' : 'What is saved by'} <Time at={status.endsAt} zone={zone} />
                {status.needsSubmit
                  ? ', or this attempt is not handed in and your earlier one counts.'
                  : ' is handed in for you.'}
              </>
            )}
          </p>
          {!isLab && (
            <nav aria-label="Questions" className={styles.index}>
              {progress.map((how, index) => (
                <button
                  key={asked[index]?.question.id}
                  type="button"
                  data-progress={how}
                  aria-label={`Question ${index + 1}, ${PROGRESS_WORDS[how]}`}
                  onClick={() => goToQuestion(index + 1)}
                >
                  {index + 1}
                </button>
              ))}
            </nav>
          )}
        </div>
        {asked.map((one, at) => {
          const saving = answers[at];
          const shared = { isAlone: isLab, locked: locked || !ready, whileFull };
          return saving && <AttemptQuestion key={one.question.id} {...one} {...shared} saving={saving} />;
        })}
        {status.notices.length > 0 && (
          <Note>
            <strong>Notices from staff</strong>
            {status.notices.map(({ id, text }) => (
              <p key={id}>{text}</p>
            ))}
          </Note>
        )}
        {!isLab && (
          <div className={styles.foot}>
            <span>
              {progress.filter((how) => how === 'answered').length} of {progress.length} answered
            </span>
            <Button {...submitButton}>Review and submit</Button>
          </div>
        )}
      </div>
      <SubmitDialog
        {...stakes}
        open={confirming && (!locked || (endedCleanly && !timeIsUp))}
        session={session}
        progress={progress}
        languages={asked.map(({ lab }, at) => lab?.python && languageIn(answers[at]?.value))}
        isLab={isLab}
        onClose={() => setConfirming(false)}
      />
    </main>
  );
}
