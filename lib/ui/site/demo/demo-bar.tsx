import { PageLink } from '../../kit/page-link.tsx';
import styles from './demo.module.css';

export function DemoBar() {
  return (
    <aside aria-label="Demo" className={styles.bar}>
      This is a demo with sample data. <PageLink href="/demo">Change role, or see what to try</PageLink>
    </aside>
  );
}
