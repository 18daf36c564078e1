import { Timer } from 'lucide-react';
import { useState } from 'react';
import { spanText } from '../../../classroom/assignments/wording.ts';
import styles from './attempt.module.css';
import type { AttemptSession } from './attempt-session.ts';
import { useSecondsLeft } from './use-attempt-session.ts';

const LOW_SECONDS = 300;
/** Further off than this, an end is a date and not a countdown. */
const FAR_SECONDS = 12 * 3600;

function clockText(seconds: number): string {
  const two = (value: number) => String(Math.floor(value)).padStart(2, '0');
  const minutes = Math.floor(seconds / 60);
  return `${minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${two(minutes % 60)}`}:${two(seconds % 60)}`;
}

function warningAt(seconds: number): string {
  if (seconds === 0) return 'Time is up.';
  return seconds <= 60 ? 'Less than a minute left.' : seconds <= LOW_SECONDS ? 'Less than five minutes left.' : '';
}

/** Whoever finds a ticking clock distracting can hide it, until the last minutes. */
export function Countdown({ session }: { session: AttemptSession }) {
  const seconds = useSecondsLeft(session);
  const [wantsHidden, setHidden] = useState(false);
  if (seconds === null) return null;
  const isLow = seconds <= LOW_SECONDS;
  const text = seconds > FAR_SECONDS ? spanText(Math.floor(seconds / 3600) * 3_600_000) : clockText(seconds);
  return (
    <>
      <button
        type="button"
        className={styles.countdown}
        data-low={isLow || undefined}
        title={isLow ? undefined : wantsHidden ? 'Show the time' : 'Hide the time until the last five minutes'}
        onClick={() => setHidden(!wantsHidden)}
      >
        <Timer size={16} aria-hidden />
        {wantsHidden && !isLow ? (
          'Show the time'
        ) : (
          <span>
            <b data-countdown>{text}</b> left
          </span>
        )}
      </button>
      <span className="visually-hidden" aria-live="polite">
        {warningAt(seconds)}
      </span>
    </>
  );
}
