import { Code } from 'lucide-react';
import type { CallSite } from '../../../broker/events.ts';
import styles from './parts.module.css';

/** A line of the student's code. It is a button if there is an editor to show it in. */
export function SiteLink({ site, onOpen }: { site: CallSite; onOpen?(site: CallSite): void }) {
  const place = `${site.file}:${site.line}`;
  if (!onOpen) return <span className={styles.site}>{place}</span>;
  return (
    <button type="button" className={styles.site} title="Show this line" onClick={() => onOpen(site)}>
      <Code size={12} aria-hidden />
      {place}
    </button>
  );
}
