import { useSyncExternalStore } from 'react';

export type PreferenceName = 'tab-moves-focus' | 'plain-editor';

const listeners = new Set<() => void>();
/** Choices that the browser refused to store. They last as long as the page. */
const unstored = new Map<PreferenceName, boolean>();
const keyOf = (name: PreferenceName) => `warren:1:editor:${name}`;

function read(name: PreferenceName): boolean {
  try {
    return unstored.get(name) ?? localStorage.getItem(keyOf(name)) === 'true';
  } catch {
    return false;
  }
}

function write(name: PreferenceName, on: boolean): void {
  try {
    localStorage.setItem(keyOf(name), String(on));
  } catch {
    unstored.set(name, on);
  }
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** A switch that every editor shares, and that this browser remembers. */
export function usePreference(name: PreferenceName): [on: boolean, set: (on: boolean) => void] {
  const on = useSyncExternalStore(
    subscribe,
    () => read(name),
    () => false,
  );
  return [on, (value) => write(name, value)];
}
