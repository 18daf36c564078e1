// What `warren dev` adds to the site's pages. In any other mode these draw nothing.
import { Clapperboard } from 'lucide-react';
import { devMode } from '../../authoring/dev/state.ts';
import { buttonClass } from '../primitives/button.tsx';
import { PageLink } from '../primitives/page-link.tsx';
import styles from './dev.module.css';
import { LiveStatus } from './live-status.tsx';

export function DevTools() {
  const { board } = devMode();
  return board && <LiveStatus initial={board.state} />;
}

export function AttemptsLink({ course, lab }: { course: string; lab: string }) {
  return (
    devMode().board && (
      <div className={styles.underLab}>
        <PageLink href={`/dev/${course}/${lab}`} className={buttonClass({ size: 'small' })}>
          <Clapperboard size={14} aria-hidden /> Watch the solution and attempts
        </PageLink>
      </div>
    )
  );
}
