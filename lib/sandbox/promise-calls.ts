import { JSValueHandle, type QuickJS } from 'quickjs-wasi';
import type { HostCalls } from './bridge.ts';

const STATES = ['pending', 'fulfilled', 'rejected'] as const;

export type PromiseCalls = Pick<HostCalls, 'promiseState' | 'promiseResult'>;

/** So that `console.log` can show a promise. Its result is handed straight back, and never read out here. */
export function promiseCalls(vm: QuickJS): PromiseCalls {
  const stateOf = (promise: unknown) => (promise instanceof JSValueHandle && STATES[promise.promiseState]) || 'pending';
  return {
    promiseState: stateOf,
    promiseResult: (promise) =>
      promise instanceof JSValueHandle && stateOf(promise) !== 'pending'
        ? new JSValueHandle(vm, vm._getExports().qjs_promise_result(promise.ptr))
        : undefined,
  };
}
