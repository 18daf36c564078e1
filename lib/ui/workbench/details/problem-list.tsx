'use client';

import { CircleAlert, Gauge, Lightbulb, Rewind } from 'lucide-react';
import type { CallSite } from '../../../broker/events.ts';
import type { Problem } from '../../../grader/explain/problems.ts';
import { counted } from '../../../words/counted.ts';
import { InlineText } from '../../kit/inline-text.tsx';
import type { LineMark } from '../editor/editor-props.ts';
import { Explained } from '../parts/explained.tsx';
import parts from '../parts/parts.module.css';
import { SiteLink } from '../parts/site-link.tsx';
import styles from './problem-list.module.css';

export interface ProblemListProps {
  /** From `findProblems`. */
  problems: Problem[];
  onOpenSite?(site: CallSite): void;
  onEvent?(id: number): void;
}

const ICONS = { limit: Gauge, error: CircleAlert, broker: CircleAlert, nudge: Lightbulb };
const MOST_SHOWN = 5;
const MOST_QUOTED_CHARACTERS = 1000;

/** The same problems, as the editor underlines them. */
export function lineMarksOf(problems: Problem[]): LineMark[] {
  return problems.flatMap(({ kind, title, quote, why, site }): LineMark[] => {
    const message = [quote?.slice(0, MOST_QUOTED_CHARACTERS) ?? title, why?.text].join('\n').replaceAll('`', '');
    return site ? [{ ...site, severity: kind === 'nudge' ? 'warning' : 'error', message }] : [];
  });
}

export function MomentButton({ label = 'See the moment', onClick }: { label?: string; onClick(): void }) {
  return (
    <button type="button" className={parts.shortcut} onClick={onClick}>
      <Rewind size={12} fill="currentColor" aria-hidden /> {label}
    </button>
  );
}

export function ProblemList({ problems, onOpenSite, onEvent }: ProblemListProps) {
  if (problems.length === 0) return null;
  return (
    <ul className={styles.problems} aria-label="Problems">
      {problems.slice(0, MOST_SHOWN).map(({ kind, title, quote, why, site, event }) => {
        const Icon = ICONS[kind];
        return (
          <li key={`${title} ${quote} ${site?.file}:${site?.line}`} data-kind={kind}>
            <Icon size={16} aria-hidden />
            <div className={styles.heading}>
              <strong>
                <InlineText text={title} />
              </strong>
              {site && <SiteLink site={site} onOpen={onOpenSite} />}
              {event !== undefined && onEvent && <MomentButton onClick={() => onEvent(event)} />}
            </div>
            {quote && <samp>{quote.slice(0, MOST_QUOTED_CHARACTERS)}</samp>}
            {why && <Explained why={why} />}
          </li>
        );
      })}
      {problems.length > MOST_SHOWN && (
        <li className={styles.more}>and {counted(problems.length - MOST_SHOWN, 'more problem')}</li>
      )}
    </ul>
  );
}
