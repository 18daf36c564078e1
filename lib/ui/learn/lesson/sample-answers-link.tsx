import { Clapperboard } from 'lucide-react';
import { devMode } from '../../../authoring/dev/state.ts';
import { buttonClass } from '../../kit/button.tsx';
import { PageLink } from '../../kit/page-link.tsx';
import styles from './sample-answers-link.module.css';

/** Draws nothing, except under `warren dev`. */
export function SampleAnswersLink({ course, lab }: { course: string; lab: string }) {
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
