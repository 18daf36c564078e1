import { Check, CloudOff, LoaderCircle, LogIn, TriangleAlert } from 'lucide-react';
import type { SaveState } from './save-state.ts';
import styles from './saving.module.css';

const LOOKS = {
  saved: [Check, 'Saved'],
  saving: [LoaderCircle, 'Saving…'],
  offline: [CloudOff, 'Offline: kept in this browser'],
  'signed-out': [LogIn, 'Not saved: signed out'],
  conflict: [TriangleAlert, 'Not saved: changed elsewhere'],
  unkept: [TriangleAlert, 'Not saved: storage is full'],
  error: [TriangleAlert, 'Not saved'],
} as const;

export function SaveIndicator({ state, whenSaved }: { state: SaveState; whenSaved?: string }) {
  const [Icon, text] = LOOKS[state];
  return (
    <span className={styles.indicator} data-save-state={state}>
      <Icon size={14} aria-hidden /> {(state === 'saved' && whenSaved) || text}
    </span>
  );
}
