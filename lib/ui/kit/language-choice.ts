// The reader's language, which holds for every group of tabs, example and lab.
import { useSyncExternalStore } from 'react';
import { flushSync } from 'react-dom';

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

function rememberChoice(name: string): void {
  const choices = [...new Set([name, ...readChoices().split('\n')])].filter(Boolean).join('\n');
  try {
    localStorage.setItem(STORAGE_KEY, choices);
  } catch {
    withoutStorage = choices;
  }
  dispatchEvent(new Event(CHANGED));
}

/** Groups higher up change height too, so the page scrolls to keep `anchor` under the pointer. */
export function choose(name: string, anchor: Element | null): void {
  const topOfAnchor = () => anchor?.getBoundingClientRect().top ?? 0;
  const before = topOfAnchor();
  flushSync(() => rememberChoice(name));
  scrollBy(0, topOfAnchor() - before);
}

function subscribe(listener: () => void) {
  const stop = new AbortController();
  for (const event of [CHANGED, 'storage']) addEventListener(event, listener, { signal: stop.signal });
  return () => stop.abort();
}

/** Of these names, the one chosen most recently. */
export function useChoice(names: string[]): string | undefined {
  const choices = useSyncExternalStore(subscribe, readChoices, () => '').split('\n');
  return choices.find((name) => names.includes(name));
}

export const useWantsPython = () => useChoice(['Node', 'Python']) === 'Python';
