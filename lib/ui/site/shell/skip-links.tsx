'use client';

import styles from './header.module.css';

/** The first stops for the keyboard. Styles leave out those that the page has no target for. */
export function SkipLinks() {
  return (
    <>
      <a href="#main" className={styles.skip}>
        Skip to content
      </a>
      <button
        type="button"
        className={`${styles.skip} ${styles.toCode}`}
        onClick={() => document.querySelector<HTMLElement>('[data-runnable]:not([hidden] *)')?.focus()}
      >
        Skip to the first code that you can run
      </button>
      <a href="#course-contents" className={`${styles.skip} ${styles.toContents}`}>
        Skip to the list of lessons
      </a>
    </>
  );
}
