import { useEffect, useState, useSyncExternalStore } from 'react';
import type { Revision } from '../../sync/conflict-rule.ts';
import { useLeaveGuard } from '../kit/use-leave-guard.ts';
import { useProgressStore } from './progress-provider.tsx';
import type { Saving } from './save-state.ts';
import type { SyncedValue } from './synced-value.ts';

function together<Value, R extends Revision>(values: SyncedValue<Value, R>[]) {
  let states: Saving<Value>[] = [];
  return {
    subscribe(listener: () => void) {
      const stops = values.map((one) => one.subscribe(listener));
      return () => stops.map((stop) => stop());
    },
    current() {
      if (values.some((one, at) => one.current() !== states[at])) states = values.map((one) => one.current());
      return states;
    },
  };
}

/**
 * Keeps these values saved while the component is on the page, and asks before leaving would lose a change. The list
 * is read once.
 */
export function useSyncedValues<Value, R extends Revision>(list: SyncedValue<Value, R>[]): Saving<Value>[] {
  const store = useProgressStore();
  const [{ values, subscribe, current }] = useState(() => ({ values: list, ...together(list) }));

  useEffect(() => {
    const stops = values.map((one) => one.start());
    const listening = new AbortController();
    const { signal } = listening;
    const catchUp = () => values.map((one) => one.sync());
    const leave = () => values.map((one) => one.leave());
    addEventListener('online', catchUp, { signal });
    addEventListener('focus', catchUp, { signal });
    addEventListener('pagehide', leave, { signal });
    document.addEventListener('visibilitychange', () => (document.hidden ? leave() : catchUp()), { signal });
    return () => {
      listening.abort();
      for (const stop of stops) stop();
      const unsaved = values.filter((one) => one.current().isUnsaved);
      // What fails now is left to the outbox.
      for (const one of unsaved) void one.flush().then((isSaved) => (isSaved ? undefined : store.sync()));
    };
  }, [values, store]);

  const states = useSyncExternalStore(subscribe, current, current);
  useLeaveGuard(states.some(({ isKept }) => !isKept));
  return states;
}

export function useSynced<Value, R extends Revision>(create: () => SyncedValue<Value, R>) {
  const [synced] = useState(create);
  const [saving = synced.current()] = useSyncedValues([synced]);
  return [saving, synced] as const;
}

/** For a form, which is saved only when the user says so. */
export function useSyncedForm<Value>(create: () => SyncedValue<Value>) {
  const [synced] = useState(create);
  useEffect(() => synced.start(), [synced]);
  /** Resolves to whether it is saved. */
  function save(value: Value): Promise<boolean> {
    synced.current().set(value);
    return synced.flush();
  }
  return { saving: useSyncExternalStore(synced.subscribe, synced.current, synced.current), synced, save };
}
