import type { ComponentProps } from 'react';
import { Scrollable } from './scrollable.tsx';
import styles from './table.module.css';

/** Takes `<thead>` and `<tbody>`. A cell marked `data-number` or `data-actions` is set to the right. */
export function Table({ label, className = '', ...table }: { label: string } & ComponentProps<'table'>) {
  return (
    <Scrollable data-shaded label={label} className={styles.frame}>
      <table aria-label={label} className={`${styles.table} ${className}`} {...table} />
    </Scrollable>
  );
}
