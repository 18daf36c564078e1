import { useSyncExternalStore } from 'react';

export type PreferenceName = 'tab-moves-focus' | 'plain-editor';

const listeners = new Set<() => void>();
/** Choices that the browser refused to store. They last as long as the page. */
const unstored = new Map<string, string>();

function read(key: string): string | null {
  try {
    return unstored.get(key) ?? localStorage.getItem(key);
  } catch {
    return null;
  }
}

function write(key: string, value: string): void {
  try {
    localStorage.setItem(key, value);
  } catch {
    unstored.set(key, value);
  }
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** A choice that this browser remembers. It is null until one is made, and on the server. */
export function useRemembered(name: string): [value: string | null, set: (value: string) => void] {
  const key = `warren:1:${name}`;
  const value = useSyncExternalStore(
    subscribe,
    () => read(key),
    () => null,
  );
  return [value, (chosen) => write(key, chosen)];
}

/** A switch that every editor shares. */
export function usePreference(name: PreferenceName): [on: boolean, set: (on: boolean) => void] {
  const [value, set] = useRemembered(`editor:${name}`);
  return [value === 'true', (on) => set(String(on))];
}
