'use client';

import { ChevronDown, CircleAlert, CircleCheck, LoaderCircle, TriangleAlert, Unplug } from 'lucide-react';
import { usePathname } from 'next/navigation';
import { useState } from 'react';
import type { DevState } from '../../../authoring/dev/state.ts';
import { counted } from '../../../words/counted.ts';
import { InlineText } from '../../kit/inline-text.tsx';
import styles from './dev.module.css';
import { isBroken, useDevState } from './use-dev-state.ts';

const some = (count: number, noun: string) => (count === 0 ? [] : [counted(count, noun)]);

function summaryOf(state: DevState | undefined) {
  if (!state) return { tone: 'warning', Icon: Unplug, text: 'warren dev has stopped' };
  const errors = state.remarks.filter(({ severity }) => severity === 'error').length;
  const text = [...some(errors, 'error'), ...some(state.remarks.length - errors, 'warning')].join(', ');
  if (text)
    return errors > 0 ? { tone: 'error', Icon: CircleAlert, text } : { tone: 'warning', Icon: TriangleAlert, text };
  if (state.isChecking) return { tone: 'busy', Icon: LoaderCircle, text: 'Checking…' };
  return { tone: 'good', Icon: CircleCheck, text: 'No problems' };
}

/** Floats over every page, and opens by itself when there is an error that the author has not put away. */
export function LiveStatus({ initial }: { initial: DevState }) {
  const state = useDevState(initial);
  const path = usePathname();
  const remarks = state?.remarks ?? [];
  const errors = JSON.stringify(remarks.filter(({ severity }) => severity === 'error').map(({ message }) => message));
  const [choice, setChoice] = useState({ errors: '[]', isOpen: false });
  const isOpen = remarks.length > 0 && (choice.errors === errors ? choice.isOpen : errors !== '[]');
  const { tone, Icon, text } = summaryOf(state);
  const summary = (
    <span role="status">
      <Icon size={16} aria-hidden /> {text}
    </span>
  );
  return (
    <aside aria-label="Checks" className={styles.status} data-tone={tone} data-open={isOpen || undefined}>
      {remarks.length === 0 ? (
        <p className={styles.summary}>{summary}</p>
      ) : (
        <button
          type="button"
          className={styles.summary}
          aria-expanded={isOpen}
          onClick={() => setChoice({ errors, isOpen: !isOpen })}
        >
          {summary} <ChevronDown size={16} aria-hidden />
        </button>
      )}
      {isOpen && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        <ul className={styles.remarks} tabIndex={0} aria-label="Problems">
          {[...new Map(remarks.map((each) => [`${each.file}:${each.line} ${each.message}`, each]))].map(
            ([key, remark]) => (
              <li key={key} data-tone={remark.severity}>
                <b>
                  {remark.file}:{remark.line}
                </b>
                <InlineText text={remark.message} />
              </li>
            ),
          )}
        </ul>
      )}
      {isOpen && state && isBroken(state, path) && (
        <p className={styles.kept}>This page stays as it was until that is mended.</p>
      )}
    </aside>
  );
}
