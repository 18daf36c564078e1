import { useEffect, useState } from 'react';
import styles from './sidebar.module.css';
import { stepAround } from './steps/places.ts';
import { useSteps } from './steps/steps.tsx';

export interface Heading {
  id: string;
  title: string;
  depth: number;
}

/** The last heading to have passed the upper third of the window, or to be in an earlier step. */
function useCurrentHeading(headings: Heading[]): string | undefined {
  const [current, setCurrent] = useState<string>();
  const { view, current: shown, steps } = useSteps();
  useEffect(() => {
    function passed({ id }: Heading): boolean {
      const heading = document.getElementById(id);
      const step = stepAround(heading) ?? Infinity;
      if (view !== 'page' && step !== shown) return step < shown;
      if (view !== 'page' && id === steps[shown]?.anchor) return true;
      return (heading?.getBoundingClientRect().top ?? Infinity) < innerHeight / 3;
    }
    const update = () => setCurrent(headings.findLast(passed)?.id);
    update();
    addEventListener('scroll', update, { passive: true });
    return () => removeEventListener('scroll', update);
  }, [headings, view, shown, steps]);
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
