'use client';

import { Children, type KeyboardEvent, type ReactNode, useId, useSyncExternalStore } from 'react';
import { flushSync } from 'react-dom';
import styles from './code.module.css';

/** Tab names, the latest choice first: a group without the favourite shows the one chosen before it. */
const STORAGE_KEY = 'warren:1:code-tabs';
const CHANGED = 'warren:code-tabs';
let withoutStorage = '';

function readChoices(): string {
  try {
    return withoutStorage || (localStorage.getItem(STORAGE_KEY) ?? '');
  } catch {
    return '';
  }
}

function remember(name: string): void {
  const choices = [...new Set([name, ...readChoices().split('\n')])].filter(Boolean).join('\n');
  try {
    localStorage.setItem(STORAGE_KEY, choices);
  } catch {
    withoutStorage = choices;
  }
  dispatchEvent(new Event(CHANGED));
}

function subscribe(listener: () => void) {
  const stop = new AbortController();
  for (const event of [CHANGED, 'storage']) addEventListener(event, listener, { signal: stop.signal });
  return () => stop.abort();
}

function choose(tab: HTMLElement): void {
  // Groups higher up change height too, and this one must stay under the pointer.
  const { top } = tab.getBoundingClientRect();
  flushSync(() => remember(tab.textContent));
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
  const choices = useSyncExternalStore(subscribe, readChoices, () => '').split('\n');
  const shown = Math.max(0, names.indexOf(choices.find((name) => names.includes(name)) ?? ''));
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
