import type { ComponentProps } from 'react';
import styles from './primitives.module.css';

/** Lets what is too wide for the page scroll sideways, by keyboard too. With `data-shaded`, a shadow says that it does. */
export function Scrollable({ label, className = '', ...props }: { label: string } & ComponentProps<'div'>) {
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset is for form controls
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys scroll only what has focus
    <div role="group" aria-label={label} tabIndex={0} className={`${styles.scrollable} ${className}`} {...props} />
  );
}
