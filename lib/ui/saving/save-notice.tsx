import { type ReactNode, useEffect, useRef } from 'react';
import { Button } from '../kit/button.tsx';
import { SignInAgain } from '../kit/sign-in-again.tsx';
import { Note } from '../kit/status.tsx';
import { type Saving, statusOf } from './save-state.ts';
import styles from './saving.module.css';

type Trouble = Pick<Saving<unknown>, 'saveState' | 'failure' | 'isUnsaved' | 'isKept'>;

/** What stops a save, and what becomes of the change meanwhile. */
function SaveTrouble({ saveState, failure, isUnsaved, isKept }: Trouble) {
  const whereItIs = isKept
    ? 'Your changes are kept in this browser.'
    : 'Your changes are only on this page, so keep it open.';
  return (
    <Note tone={isKept && saveState === 'signed-out' ? 'warn' : 'bad'} role="alert">
      {failure?.message}{' '}
      {saveState === 'unkept' && statusOf(failure) !== undefined && 'This browser’s storage is full or turned off. '}
      {isUnsaved && whereItIs}{' '}
      {saveState === 'signed-out' && (
        <>
          <SignInAgain />, and then come back here.
        </>
      )}
    </Note>
  );
}

interface SaveNoticeProps<Value> {
  saving: Saving<Value>;
  /** As a sentence starts: "This lab". */
  subject: string;
  /** In place of the usual sentence about who changed it. */
  cause?: ReactNode;
  /** Shows the other version in the notice. */
  show?(other: Value): ReactNode;
  /** Shows it somewhere larger. */
  onCompare?(other: Value): void;
  /** A further way out of a conflict. */
  action?: ReactNode;
  /** The page reports a lost connection and an ended session once, for all of its values. */
  onlyRefusals?: boolean;
  /** Nothing may be changed. */
  locked?: boolean;
  /** It lies below a Save button, and so scrolls into view when a save fails. */
  reveals?: boolean;
  /** It stands in a panel that has no padding of its own. */
  isInset?: boolean;
  className?: string;
}

/** A conflict, the version that lost one, and whatever else keeps a value from being saved. */
export function SaveNotice<Value>(props: SaveNoticeProps<Value>) {
  const {
    saving,
    subject,
    cause,
    show,
    onCompare,
    action,
    onlyRefusals,
    locked,
    reveals,
    isInset,
    className = '',
  } = props;
  const { theirs, spare, saveState, failure } = saving;
  const root = useRef<HTMLDivElement>(null);
  const hasTrouble = failure && saveState !== 'offline' && (!onlyRefusals || saveState === 'error');
  const isInConflict = theirs !== undefined;
  const other = isInConflict ? theirs : spare?.value;
  const hasChoice = other !== undefined && !locked;

  useEffect(() => {
    if (reveals && (failure || isInConflict)) root.current?.scrollIntoView({ block: 'nearest' });
  }, [reveals, failure, isInConflict]);

  // The button goes away, so the focus moves first to what stays.
  const choice = (label: string, act: () => void, variant?: 'ghost') => (
    <Button
      size="small"
      variant={variant}
      onClick={() => {
        root.current?.focus({ preventScroll: true });
        act();
      }}
    >
      {label}
    </Button>
  );

  return (
    <div
      ref={root}
      tabIndex={-1}
      data-inset={isInset || undefined}
      className={hasTrouble || hasChoice ? `${styles.notice} ${className}` : 'visually-hidden'}
    >
      {hasTrouble && <SaveTrouble {...saving} />}
      {hasChoice && (
        <Note key={String(isInConflict)} tone={isInConflict ? 'warn' : 'info'}>
          {isInConflict ? (
            <p role="alert">
              {cause ?? `${subject} was changed in another tab or on another device.`} Which version do you want? You
              can bring the other one back.
            </p>
          ) : (
            <p role="status">
              {spare?.isKept
                ? 'The version that you did not choose is kept in this browser.'
                : 'You can bring back the version that you did not choose, until you leave this page.'}
            </p>
          )}
          {show && <div className={styles.other}>{show(other)}</div>}
          <div className={styles.choices}>
            {isInConflict ? choice('Keep mine', saving.keepMine) : choice('Bring it back', saving.bringBack)}
            {isInConflict && choice('Take the other', saving.takeTheirs)}
            {isInConflict && action}
            {onCompare && (
              <Button size="small" onClick={() => onCompare(other)}>
                Compare
              </Button>
            )}
            {!isInConflict && choice('Discard it', saving.discardSpare, 'ghost')}
          </div>
        </Note>
      )}
    </div>
  );
}
