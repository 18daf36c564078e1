import { host } from '../host.ts';
import { codedError } from '../unavailable.ts';

type Callback = (...args: unknown[]) => void;

const MAX_DELAY_MS = 2 ** 31 - 1;
/** After this many immediates in a row, each takes time, so that polling cannot freeze the clock. */
const FREE_IMMEDIATES = 100;

const pending = new Map<number, Timeout>();
let lastId = 0;
let immediates = { at: 0, count: 0 };

class Timeout {
  readonly #id = ++lastId;
  readonly #callback: Callback;
  readonly #args: unknown[];
  readonly #delayMs: number;
  readonly #repeats: boolean;
  #keepsAlive: boolean;

  constructor(callback: Callback, args: unknown[], delayMs: number, repeats = false, keepsAlive = true) {
    if (typeof callback !== 'function') {
      const message = `The "callback" argument must be of type function. Received type ${typeof callback}`;
      throw codedError('ERR_INVALID_ARG_TYPE', message, TypeError);
    }
    this.#callback = callback;
    this.#args = args;
    this.#delayMs = delayMs;
    this.#repeats = repeats;
    this.#keepsAlive = keepsAlive;
    this.refresh();
  }

  static fire(id: number): void {
    const timeout = pending.get(id);
    if (!timeout) return;
    if (timeout.#repeats) timeout.refresh();
    else pending.delete(id);
    timeout.#callback(...timeout.#args);
  }

  refresh(): this {
    pending.set(this.#id, this);
    host.setTimer(this.#id, this.#delayMs, this.#keepsAlive);
    return this;
  }

  close(): this {
    if (pending.delete(this.#id)) host.clearTimer(this.#id);
    return this;
  }

  ref(): this {
    return this.#keepAlive(true);
  }

  unref(): this {
    return this.#keepAlive(false);
  }

  hasRef(): boolean {
    return this.#keepsAlive;
  }

  [Symbol.toPrimitive](): number {
    return this.#id;
  }

  #keepAlive(keeps: boolean): this {
    this.#keepsAlive = keeps;
    host.keepAlive(this.#id, keeps);
    return this;
  }
}

function delayOf(value: unknown): number {
  const delayMs = Number(value);
  return delayMs >= 1 && delayMs <= MAX_DELAY_MS ? delayMs : 1;
}

function clear(timeout: unknown): void {
  pending.get(Number(timeout))?.close();
}

export const fireTimer = Timeout.fire;

/** For amqplib's heartbeats, which tick as time passes but are never a reason to wait. */
export const setBackgroundInterval = (callback: Callback, delayMs: number) =>
  new Timeout(callback, [], delayOf(delayMs), true, false);

export const timers = {
  setTimeout: (callback: Callback, delayMs?: number, ...args: unknown[]) =>
    new Timeout(callback, args, delayOf(delayMs)),
  setInterval: (callback: Callback, delayMs?: number, ...args: unknown[]) =>
    new Timeout(callback, args, delayOf(delayMs), true),
  setImmediate(callback: Callback, ...args: unknown[]) {
    const at = Date.now();
    immediates = { at, count: at - immediates.at <= 1 ? immediates.count + 1 : 1 };
    return new Timeout(callback, args, immediates.count > FREE_IMMEDIATES ? 1 : 0);
  },
  clearTimeout: clear,
  clearInterval: clear,
  clearImmediate: clear,
};
