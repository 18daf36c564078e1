// The ways in which a page says how things stand.
import { CircleAlert, CircleCheck, Info, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { ErrorText } from './sign-in-again.tsx';
import styles from './status.module.css';

export type Tone = 'neutral' | 'good' | 'bad' | 'warn' | 'info' | 'accent';

export function Badge({ tone = 'neutral', children }: { tone?: Tone; children: ReactNode }) {
  return <span className={`${styles.badge} ${styles[tone]}`}>{children}</span>;
}

const ICONS = { good: CircleCheck, bad: CircleAlert, warn: TriangleAlert, info: Info };

interface NoteProps {
  tone?: keyof typeof ICONS;
  role?: 'alert' | 'status';
  children: ReactNode;
}

export function Note({ tone = 'info', role, children }: NoteProps) {
  const Icon = ICONS[tone];
  return (
    <div role={role} className={`${styles.note} ${styles[tone]}`}>
      <Icon size={18} />
      <div>{children}</div>
    </div>
  );
}

/** Shows nothing while there is no error. */
export function ErrorLine({ error }: { error?: string | null }) {
  if (!error) return null;
  return (
    <Note tone="bad" role="alert">
      <ErrorText error={error} />
    </Note>
  );
}

/** Says that something worked. Its region is there beforehand, as a screen reader reads only what changes in one. */
export function DoneLine({ text }: { text?: string }) {
  return (
    <div role="status" className={text ? undefined : 'visually-hidden'}>
      {text && <Note tone="good">{text}</Note>}
    </div>
  );
}

export function EmptyState({ title, action, children }: { title: string; action?: ReactNode; children?: ReactNode }) {
  return (
    <div className={styles.empty}>
      <strong>{title}</strong>
      {children && <p>{children}</p>}
      {action && <div>{action}</div>}
    </div>
  );
}
