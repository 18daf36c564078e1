import type { ReactNode } from 'react';
import styles from './step-frame.module.css';

export function StepFrame({ children }: { children: ReactNode }) {
  return <div className={styles.frame}>{children}</div>;
}
