import styles from './footer.module.css';

/** The same for everyone, with plain links, so that it costs a page no query and no script. */
export function Footer() {
  return (
    <footer className={styles.footer}>
      <a href="/privacy">Privacy</a>
      <a href="/accessibility">Accessibility</a>
      <a href="/contact">Contact</a>
    </footer>
  );
}
