import { formatClock } from '../../../grader/explain/words.ts';
import { SAMPLE_MS } from '../../../grader/live/metrics.ts';
import { useWidth } from '../../kit/use-width.ts';
import styles from './drill.module.css';

const HEIGHT = 104;
const EDGE = { top: 7, right: 4, bottom: 18, left: 28 };
const TIME_STEPS = [10, 30, 60, 120];
const MOST_TIME_LABELS = 4;

export const minutesAndSeconds = (ms: number) => formatClock(ms).replace(/\.\d+$/, '');

export interface Line {
  name: string;
  /** Chooses its colour, and for a rate its dashes. */
  look: string;
  isFaint?: boolean;
  valueAt(second: number): number;
}

interface ChartProps {
  title: string;
  lines: Line[];
  /** The seconds on show, both included. */
  from: number;
  to: number;
  marks: number[];
}

/** The next even number of the form 2, 4, 6, 10, 20…, so that the middle line has a whole label too. */
function topFor(highest: number): number {
  const unit = 10 ** Math.max(0, Math.floor(Math.log10(highest || 1)));
  return [1, 2, 4, 6, 10].map((step) => step * unit).find((top) => top > 1 && top >= highest) ?? highest;
}

export function Chart({ title, lines, from, to, marks }: ChartProps) {
  const [ref, width] = useWidth();
  const seconds = Array.from({ length: to - from + 1 }, (_, index) => from + index);
  const drawn = lines.map((line) => {
    const values = seconds.map(line.valueAt);
    return { ...line, values, highest: Math.max(...values) };
  });
  const top = topFor(Math.max(0, ...drawn.map(({ highest }) => highest)));
  const x = (second: number) =>
    EDGE.left + ((second - from) / Math.max(1, to - from)) * (width - EDGE.left - EDGE.right);
  const y = (value: number) => EDGE.top + (1 - value / top) * (HEIGHT - EDGE.top - EDGE.bottom);
  const step = TIME_STEPS.find((each) => (to - from) / each <= MOST_TIME_LABELS) ?? 300;
  const short = (value = 0) => Number(value.toFixed(1));
  const told = drawn.map(
    ({ name, values, highest }) => `${name}: ${short(values.at(-1))} now, ${short(highest)} at most`,
  );

  return (
    <figure ref={ref} className={styles.chart}>
      <figcaption>{title}</figcaption>
      <svg role="img" aria-label={`${title}. ${told.join('. ')}.`} width={width} height={HEIGHT}>
        {width > 0 && (
          <>
            {[0, top / 2, top].map((value) => (
              <g key={value}>
                <line x1={EDGE.left} x2={x(to)} y1={y(value)} y2={y(value)} />
                <text x={EDGE.left - 5} y={y(value) + 4} textAnchor="end">
                  {value < 1000 ? value : `${value / 1000}k`}
                </text>
              </g>
            ))}
            {seconds
              .filter((second) => second % step === 0 && x(second) < width - 12)
              .map((second) => (
                <text key={second} x={x(second)} y={HEIGHT - 3} textAnchor="middle">
                  {minutesAndSeconds(second * SAMPLE_MS)}
                </text>
              ))}
            {[...new Set(marks)].map((second) => (
              <line key={second} className={styles.mark} x1={x(second)} x2={x(second)} y1={0} y2={y(0)} />
            ))}
            {drawn.map(({ name, look, isFaint, values }) => (
              <polyline
                key={name}
                data-look={look}
                data-faint={isFaint || undefined}
                points={values.map((value, index) => `${x(from + index).toFixed(1)},${y(value).toFixed(1)}`).join(' ')}
              />
            ))}
          </>
        )}
      </svg>
    </figure>
  );
}
