import { memo } from 'react';
import type { Figure } from '../../figure/schema/figure.ts';
import { PACE } from '../../figure/settings.ts';
import type { Frame } from '../../figure/view/frame.ts';
import { formatDuration } from '../../grader/explain/words.ts';
import { formatQuantity } from './quantity.ts';
import styles from './readings.module.css';

const WIDTH = PACE.plotMs / PACE.sampleMs;
const HEIGHT = 100;

/** The top of a plot: a round number, which changes seldom. */
function ceilingFor(peak: number, unit?: string): number {
  if (unit === 'bytes') return 2 ** Math.ceil(Math.log2(Math.max(peak, 1024)));
  const least = Math.max(peak, unit === 'ms' ? 1000 : 5);
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((step) => step * power >= least) ?? 10);
}

interface PlotProps {
  plot: NonNullable<Figure['plots']>[number];
  samples: number[][];
  spanMs: number;
}

const Plot = memo(function Plot({ plot: { title, unit, lines }, samples, spanMs }: PlotProps) {
  const top = ceilingFor(Math.max(0, ...samples.flat()), unit);
  const traces = samples.map((values) =>
    values.map((value, x) => `${x},${(HEIGHT * (1 - value / top)).toFixed(1)}`).join(' '),
  );
  return (
    <div className={styles.plot}>
      <p>
        <span className={styles.title}>{title}</span>
        {lines.map(({ label }, index) => (
          <span key={label} className={styles.key} data-line={index}>
            {label} <b>{formatQuantity(samples[index]?.at(-1) ?? 0, unit)}</b>
          </span>
        ))}
      </p>
      <div className={styles.area} aria-hidden>
        <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} preserveAspectRatio="none" aria-hidden>
          {traces[0] && <polygon points={`0,${HEIGHT} ${traces[0]} ${(samples[0]?.length ?? 1) - 1},${HEIGHT}`} />}
          {lines.map(({ label }, index) => (
            <polyline key={label} data-line={index} points={traces[index]} />
          ))}
        </svg>
        <small>{formatQuantity(top, unit)}</small>
        <small>last {formatDuration(spanMs)}</small>
      </div>
    </div>
  );
});

type ReadingsProps = { figure: Figure } & Pick<Frame, 'meters' | 'samples'>;

export const Readings = memo(function Readings({ figure, meters, samples }: ReadingsProps) {
  return (
    <>
      {figure.meters && (
        <dl className={styles.meters}>
          {figure.meters.map(({ label, unit }, index) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{formatQuantity(meters[index] ?? 0, unit)}</dd>
            </div>
          ))}
        </dl>
      )}
      {figure.plots && (
        <div className={styles.plots}>
          {figure.plots.map((plot, index) => (
            <Plot
              key={plot.title}
              plot={plot}
              samples={samples[index] ?? []}
              spanMs={PACE.plotMs * (figure.speed ?? 1)}
            />
          ))}
        </div>
      )}
    </>
  );
});
