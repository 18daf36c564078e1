import { Check, CloudOff, LoaderCircle, TriangleAlert } from 'lucide-react';
import type { SaveState } from '../../saving/draft-session.ts';
import styles from './attempt.module.css';

/** Worst first. */
const MARKS = {
  conflict: [TriangleAlert, 'Not saved'],
  error: [TriangleAlert, 'Not saved'],
  offline: [CloudOff, 'Waiting for the network'],
  saving: [LoaderCircle, 'Saving…'],
  saved: [Check, 'Saved'],
} as const;

export const worstOf = (states: SaveState[]) =>
  (Object.keys(MARKS) as SaveState[]).find((state) => states.includes(state)) ?? 'saved';

export function SavedMark({ state, whenSaved }: { state: SaveState; whenSaved?: string }) {
  const [Icon, text] = MARKS[state];
  return (
    <span className={styles.saved} data-state={state}>
      <Icon size={14} aria-hidden /> {(state === 'saved' && whenSaved) || text}
    </span>
  );
}
