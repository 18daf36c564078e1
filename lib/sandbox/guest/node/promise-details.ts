import { host } from '../host.ts';

/** What V8 tells Node's inspector. No script can see this for itself. */
export function promiseDetails(promise: Promise<unknown>, pending: symbol, rejected: symbol): [unknown, unknown] {
  const state = host.promiseState(promise);
  if (state === 'pending') return [pending, undefined];
  return [state === 'rejected' ? rejected : state, host.promiseResult(promise)];
}
