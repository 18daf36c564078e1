import styles from './static-code.module.css';

/** Stands where the editor will be, until that has loaded. */
export function StaticCode({ text }: { text: string }) {
  return (
    <pre className={styles.code} aria-busy>
      {text}
    </pre>
  );
}
