'use client';

import { memo, useEffect, useRef } from 'react';
import { formatClock } from '../../../grader/explain/words.ts';
import type { OutputLine } from '../../../grader/report.ts';
import { counted } from '../../../words/counted.ts';
import parts from '../parts/parts.module.css';
import styles from './details.module.css';

export interface ConsoleProps {
  output: OutputLine[];
  /** How many writes have happened at the moment on show. Later ones are faint. All of them, if left out. */
  written?: number;
  /** Keeps the newest line in view, unless the reader has scrolled up. */
  follow?: boolean;
}

const WRITES_AT_EACH_END = 250;
const MOST_CHARACTERS_A_WRITE = 5000;

export const Console = memo(function Console({ output, written = output.length, follow }: ConsoleProps) {
  const box = useRef<HTMLElement>(null);
  const atBottom = useRef(true);
  const { length } = output;
  useEffect(() => {
    if (follow && length > 0 && atBottom.current) box.current?.scrollTo({ top: box.current.scrollHeight });
  }, [follow, length]);

  if (length === 0) return <p className={parts.empty}>Nothing was printed. What you log shows here.</p>;
  const several = output.some((line) => line.program !== output[0]?.program);
  const nameWidth = output.reduce((widest, { program }) => Math.max(widest, program.length), 0);
  const skipped = Math.max(0, length - 2 * WRITES_AT_EACH_END);
  const lines = (from: number, to: number) =>
    output
      .slice(from, to)
      .map((line, offset) => ({ ...line, index: from + offset }))
      .map(({ index, at, program, stream, text }) => (
        <div key={index} data-stream={stream} data-ahead={index >= written || undefined}>
          <span className={styles.time}>{formatClock(at)}</span>
          {several && (
            <span className={styles.speaker} style={{ minWidth: `${nameWidth}ch` }}>
              {program}
            </span>
          )}
          {stream === 'stderr' && <span className={styles.speaker}>stderr</span>}
          <samp>
            {text.slice(0, MOST_CHARACTERS_A_WRITE).replace(/\n$/, '')}
            {text.length > MOST_CHARACTERS_A_WRITE && '…'}
          </samp>
        </div>
      ));

  return (
    <section
      ref={box}
      aria-label="Console output"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
      tabIndex={0}
      className={styles.console}
      onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
        atBottom.current = scrollHeight - scrollTop - clientHeight < 24;
      }}
    >
      {lines(0, WRITES_AT_EACH_END)}
      {skipped > 0 && <p className={styles.time}>… {counted(skipped, 'line')} not shown …</p>}
      {lines(WRITES_AT_EACH_END + skipped, length)}
    </section>
  );
});
