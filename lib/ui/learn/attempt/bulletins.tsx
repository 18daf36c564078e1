import { Megaphone } from 'lucide-react';
import { type ReactNode, useState, useSyncExternalStore } from 'react';
import { spanText } from '../../../classroom/assignments/wording.ts';
import { Button } from '../../kit/button.tsx';
import { SignInAgain } from '../../kit/sign-in-again.tsx';
import type { SaveState, Saving } from '../../saving/save-state.ts';
import styles from './attempt.module.css';
import type { AttemptSession, AttemptSessionState } from './attempt-session.ts';
import { Countdown } from './countdown.tsx';

interface BulletinsProps {
  state: AttemptSessionState;
  answers: Saving<unknown>[];
  timeIsUp: boolean;
}

function troubleOf({ state: { contact, refusal, status }, answers, timeIsUp }: BulletinsProps): ReactNode {
  const isIn = (state: SaveState) => answers.some(({ saveState }) => saveState === state);
  const whereTheyAre = answers.every(({ isKept }) => isKept)
    ? 'your answers are kept in this browser'
    : 'this browser’s storage is full, so do not close or reload this page. Your answers are only here';
  if (refusal) return `${refusal} This attempt has not been handed in. Tell staff.`;
  if (contact === 'needs-code') {
    return `This browser is no longer recognised, and ${whereTheyAre}. Enter the start code at the top of this page, and they will be saved.`;
  }
  if (contact === 'signed-out' || isIn('signed-out')) {
    return (
      <span>
        You are signed out, and {whereTheyAre}. <SignInAgain />, and they will be saved.
      </span>
    );
  }
  if (contact === 'offline' || isIn('offline') || isIn('unkept')) {
    const handedIn = status.needsSubmit ? '' : 'What was saved is handed in. ';
    return timeIsUp
      ? `The server cannot be reached, and your time seems to be up. ${handedIn}Keep this page open, and tell staff.`
      : `The server cannot be reached. Keep working: ${whereTheyAre}, and are sent as soon as it can.`;
  }
  return timeIsUp && (status.needsSubmit ? 'Time is up.' : 'Time is up. What you saved is being handed in…');
}

/** What a student must not miss, so it stays in view: trouble, added minutes and notices from staff. */
export function Bulletins(props: BulletinsProps) {
  const [read, setRead] = useState<string[]>([]);
  const { addedMs, status } = props.state;
  const moved = `Your time has been ${addedMs > 0 ? 'extended' : 'cut'} by ${spanText(Math.abs(addedMs))}.`;
  const news = [...(addedMs ? [{ id: `added ${addedMs}`, text: moved }] : []), ...status.notices];
  const trouble = troubleOf(props);
  return (
    <div className={styles.bulletins} role="log" aria-label="Notices">
      {trouble && <p data-tone="warn">{trouble}</p>}
      {news
        .filter(({ id }) => !read.includes(id))
        .map(({ id, text }) => (
          <p key={id}>
            <Megaphone size={16} aria-hidden />
            <span>{text}</span>
            <Button size="small" onClick={() => setRead([...read, id])}>
              Got it
            </Button>
          </p>
        ))}
    </div>
  );
}

interface StrandedProps {
  questions: number[];
  lapsed?: boolean;
  isKept: boolean;
  onGoOn(): void;
}

/** The attempt has ended with changes that never reached the server. */
export function Stranded({ questions, lapsed, isKept, onGoOn }: StrandedProps) {
  return (
    <div className={styles.bulletins}>
      <p role="alert" data-tone="warn">
        <span>
          This attempt has ended, and {lapsed ? 'nothing was handed in' : 'what was saved is handed in'}. Your last
          change
          {questions.length > 0 && ` to question ${questions.join(', ')}`} did not arrive in time. It is{' '}
          {isKept ? 'kept in this browser' : 'only on this page, so do not close or reload it'}. Tell your instructor.
          If they reopen the attempt, this page sends it.
        </span>
        <Button size="small" onClick={onGoOn}>
          Go on
        </Button>
      </p>
    </div>
  );
}

/** A lab that fills the window hides the bar, so its header shows the time and the latest notice. */
export function WhileFull({ session }: { session: AttemptSession }) {
  const notice = useSyncExternalStore(session.subscribe, () => session.current().status.notices.at(-1)?.text);
  return (
    <>
      <span className={styles.latestNotice} role="status" title={notice}>
        {notice && `Notice: ${notice}`}
      </span>
      <Countdown session={session} />
    </>
  );
}
