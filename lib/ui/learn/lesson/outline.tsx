import { useEffect, useState } from 'react';
import styles from './sidebar.module.css';

export interface Heading {
  id: string;
  title: string;
  depth: number;
}

/** The last heading to have passed the upper third of the window. */
function useCurrentHeading(headings: Heading[]): string | undefined {
  const [current, setCurrent] = useState<string>();
  useEffect(() => {
    const passed = ({ id }: Heading) =>
      (document.getElementById(id)?.getBoundingClientRect().top ?? Infinity) < innerHeight / 3;
    const update = () => setCurrent(headings.findLast(passed)?.id);
    update();
    addEventListener('scroll', update, { passive: true });
    return () => removeEventListener('scroll', update);
  }, [headings]);
  return current;
}

export function Outline({ headings, onLeave }: { headings: Heading[]; onLeave?(): void }) {
  const current = useCurrentHeading(headings);
  if (headings.length === 0) return null;
  return (
    <nav aria-label="On this page" className={styles.outline}>
      {headings.map(({ id, title, depth }) => (
        <a
          key={id}
          href={`#${id}`}
          data-depth={depth}
          aria-current={id === current ? 'location' : undefined}
          onClick={onLeave}
        >
          {title}
        </a>
      ))}
    </nav>
  );
}
