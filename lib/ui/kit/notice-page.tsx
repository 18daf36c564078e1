import type { ReactNode } from 'react';
import { Mark } from './mark.tsx';
import styles from './notice-page.module.css';

/** A page with one thing to say or ask. */
export function NoticePage({ title, lead, children }: { title: string; lead: ReactNode; children?: ReactNode }) {
  return (
    <main id="main" tabIndex={-1} className={styles.page}>
      <Mark size={56} />
      <h1>{title}</h1>
      <p className={styles.lead}>{lead}</p>
      {children}
    </main>
  );
}
