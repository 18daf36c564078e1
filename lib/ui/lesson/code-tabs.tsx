'use client';

import { Children, type KeyboardEvent, type ReactNode, useId } from 'react';
import { flushSync } from 'react-dom';
import styles from './code.module.css';
import { rememberChoice, useChoice } from './language-choice.ts';

function choose(tab: HTMLElement): void {
  // Groups higher up change height too, and this one must stay under the pointer.
  const { top } = tab.getBoundingClientRect();
  flushSync(() => rememberChoice(tab.textContent));
  scrollBy(0, tab.getBoundingClientRect().top - top);
  tab.focus();
}

function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
  const tabs = [...event.currentTarget.querySelectorAll('button')];
  const at = tabs.indexOf(event.target as HTMLButtonElement);
  const wanted = { ArrowRight: (at + 1) % tabs.length, ArrowLeft: at - 1, Home: 0, End: -1 }[event.key];
  const tab = wanted === undefined ? undefined : tabs.at(wanted);
  if (!tab) return;
  event.preventDefault();
  choose(tab);
}

/** `tabs` names the children, one a line. */
export function CodeTabs({ tabs, children }: { tabs: string; children: ReactNode }) {
  const id = useId();
  const names = tabs.split('\n');
  const shown = Math.max(0, names.indexOf(useChoice(names) ?? ''));
  return (
    <div className={styles.tabs}>
      <div role="tablist" aria-label="Language" onKeyDown={onKeyDown}>
        {names.map((name, index) => (
          <button
            key={name}
            id={`${id}-${index}`}
            type="button"
            role="tab"
            aria-selected={index === shown}
            aria-controls={id}
            tabIndex={index === shown ? 0 : -1}
            onClick={(event) => choose(event.currentTarget)}
          >
            {name}
          </button>
        ))}
      </div>
      <div id={id} role="tabpanel" aria-labelledby={`${id}-${shown}`}>
        {Children.toArray(children)[shown]}
      </div>
    </div>
  );
}
