import type { AbortSignal } from './abort.ts';
import { timers } from './timers.ts';

interface Options {
  signal?: AbortSignal;
  ref?: boolean;
}

type Start = (done: () => void) => ReturnType<typeof timers.setTimeout>;

function wait<Value>(start: Start, value: Value, { signal, ref = true }: Options = {}): Promise<Value> {
  return new Promise((resolve, reject) => {
    const timeout = start(() => {
      signal?.removeEventListener('abort', abort);
      resolve(value);
    });
    function abort() {
      timeout.close();
      const error = new Error('The operation was aborted', { cause: signal?.reason });
      reject(Object.assign(error, { name: 'AbortError', code: 'ABORT_ERR' }));
    }
    if (!ref) timeout.unref();
    if (signal?.aborted) abort();
    else signal?.addEventListener('abort', abort);
  });
}

const sleep = <Value>(delayMs?: number, value?: Value, options?: Options) =>
  wait((done) => timers.setTimeout(done, delayMs), value, options);

const nextTurn = <Value>(value?: Value, options?: Options) => wait(timers.setImmediate, value, options);

export const timerPromises = {
  setTimeout: sleep,
  setImmediate: nextTurn,
  async *setInterval<Value>(delayMs?: number, value?: Value, options?: Options) {
    for (;;) yield await sleep(delayMs, value, options);
  },
  scheduler: {
    wait: (delayMs: number, options?: Options) => sleep(delayMs, undefined, options),
    yield: () => nextTurn(),
  },
};

const PROMISIFIED = Symbol.for('nodejs.util.promisify.custom');
Object.assign(timers.setTimeout, { [PROMISIFIED]: sleep });
Object.assign(timers.setImmediate, { [PROMISIFIED]: nextTurn });
