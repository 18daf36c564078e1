import { timers } from './timers.ts';

type Listener = (event: { type: 'abort'; target: AbortSignal }) => void;

const listenersOf = new WeakMap<AbortSignal, Set<Listener>>();

function abort(signal: AbortSignal, reason: unknown = new DOMException('This operation was aborted', 'AbortError')) {
  if (signal.aborted) return signal;
  Object.assign(signal, { aborted: true, reason });
  for (const listener of [signal.onabort, ...(listenersOf.get(signal) ?? [])])
    listener?.({ type: 'abort', target: signal });
  return signal;
}

export class AbortSignal {
  aborted = false;
  reason: unknown;
  onabort: Listener | null = null;

  static abort(reason?: unknown): AbortSignal {
    return abort(new AbortSignal(), reason);
  }

  static timeout(delayMs: number): AbortSignal {
    const signal = new AbortSignal();
    const reason = new DOMException('The operation was aborted due to timeout', 'TimeoutError');
    timers.setTimeout(() => abort(signal, reason), delayMs).unref();
    return signal;
  }

  [Symbol.for('nodejs.util.inspect.custom')](): string {
    return `AbortSignal { aborted: ${this.aborted} }`;
  }

  addEventListener(_type: string, listener: Listener): void {
    listenersOf.set(this, (listenersOf.get(this) ?? new Set<Listener>()).add(listener));
  }

  removeEventListener(_type: string, listener: Listener): void {
    listenersOf.get(this)?.delete(listener);
  }

  throwIfAborted(): void {
    if (this.aborted) throw this.reason;
  }
}

export class AbortController {
  readonly signal = new AbortSignal();

  abort(reason?: unknown): void {
    abort(this.signal, reason);
  }
}
