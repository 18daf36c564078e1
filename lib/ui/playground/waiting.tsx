import styles from './playground.module.css';

/** `share` is how much is done, where that is known. */
export function Waiting({ text, share }: { text: string; share?: number }) {
  return (
    <div className={styles.waiting}>
      <span role="status">{text}</span>
      <progress aria-label="Progress" value={share} />
    </div>
  );
}

export function PythonLoading({ share }: { share: number }) {
  return share < 1 ? (
    <Waiting text="Downloading Python, about 6 MB. Your browser keeps it for next time." share={share} />
  ) : (
    <Waiting text="Starting Python…" />
  );
}
