import type { Figure } from '../../figure/schema/figure.ts';
import { InlineText } from '../kit/inline-text.tsx';
import styles from './frame.module.css';
import { WhenNear } from './when-near.tsx';

/** About what the figure will need, so that the text below it moves little when it arrives. */
const heightOf = ({ queues, plots, nodes, challenge }: Figure) =>
  290 + 100 * queues.length + 28 * challenge.goals.length + (plots?.length ? 120 : 0) + (nodes === 3 ? 80 : 0);

/** The part of a figure that is in the page from the start. */
export function FigureFrame({ figure, runnerUrl }: { figure: Figure; runnerUrl: string }) {
  const id = `figure-${figure.id}`;
  return (
    <figure id={id} aria-labelledby={`${id}-title`} className={styles.frame}>
      <figcaption id={`${id}-title`} className={styles.title}>
        <InlineText text={figure.title} />
      </figcaption>
      <WhenNear figure={figure} runnerUrl={runnerUrl}>
        <p className={styles.waiting} style={{ minHeight: heightOf(figure) }}>
          <span>
            <InlineText text={figure.alt} />
          </span>
        </p>
      </WhenNear>
    </figure>
  );
}
