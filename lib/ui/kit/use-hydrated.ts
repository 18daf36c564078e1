import { useSyncExternalStore } from 'react';

const never = () => () => {};

/** False until the page's script runs, before which a control would look usable and do nothing. */
export function useHydrated(): boolean {
  return useSyncExternalStore(
    never,
    () => true,
    () => false,
  );
}
