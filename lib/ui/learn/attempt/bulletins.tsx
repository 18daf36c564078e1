import { Megaphone } from 'lucide-react';
import { type ReactNode, useState, useSyncExternalStore } from 'react';
import { spanText } from '../../../classroom/assignments/wording.ts';
import { Button } from '../../kit/button.tsx';
import styles from './attempt.module.css';
import type { AttemptSession, AttemptSessionState } from './attempt-session.ts';
import { Countdown } from './countdown.tsx';

function troubleOf({ contact, answers }: AttemptSessionState, timeIsUp: boolean): ReactNode {
  if (contact === 'signed-out') {
    return (
      <>
        You have been signed out. Your answers are kept here.{' '}
        <a href="/sign-in" target="_blank" rel="noopener">
          Sign in again in a new tab
        </a>
        , and they will be saved.
      </>
    );
  }
  if (contact === 'offline' || Object.values(answers).some(({ saveState }) => saveState === 'offline')) {
    return timeIsUp
      ? 'The server cannot be reached, and your time seems to be up. What was saved is handed in. Keep this page open, and tell staff.'
      : 'The server cannot be reached. Keep working: your answers are kept in this browser, and are sent as soon as it can.';
  }
  return timeIsUp && 'Time is up. What you saved is being handed in…';
}

/** What a student must not miss, so it stays in view: trouble, added minutes and notices from staff. */
export function Bulletins({ state, timeIsUp }: { state: AttemptSessionState; timeIsUp: boolean }) {
  const [read, setRead] = useState<string[]>([]);
  const { addedMs, status } = state;
  const moved = `Your time has been ${addedMs > 0 ? 'extended' : 'cut'} by ${spanText(Math.abs(addedMs))}.`;
  const news = [...(addedMs ? [{ id: `added ${addedMs}`, text: moved }] : []), ...status.notices];
  const trouble = troubleOf(state, timeIsUp);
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

/** The attempt has ended with changes that never reached the server. */
export function Stranded({ questions, onGoOn }: { questions: number[]; onGoOn(): void }) {
  return (
    <div className={styles.bulletins}>
      <p role="alert" data-tone="warn">
        <span>
          This attempt has ended, and what was saved is handed in. Your last change
          {questions.length > 0 && ` to question ${questions.join(', ')}`} did not arrive in time. It is kept in this
          browser, and is sent if staff reopen the attempt.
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
