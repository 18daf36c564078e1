import type { CallSite } from '../../broker/events.ts';
import { PROGRAM_FOLDER } from '../bridge.ts';

const IN_PROGRAM = `${PROGRAM_FOLDER}/`;
const native = Object.getOwnPropertyDescriptor(Error.prototype, 'stack');
const { captureStackTrace } = Error;
const blamed = new WeakMap<object, CallSite>();
let refusedCall: CallSite | undefined;
let deferredCall: CallSite | undefined;

const nativeStack = (error: object): string => String(native?.get?.call(error) ?? '');

/** The innermost line of the student's that is running now. It is called for every publish, so it avoids regular expressions. */
export function callSite(): CallSite | undefined {
  if (deferredCall) return deferredCall;
  const stack = nativeStack(new Error());
  const start = stack.indexOf(IN_PROGRAM);
  if (start < 0) return undefined;
  const beforeColumn = stack.lastIndexOf(':', stack.indexOf('\n', start));
  const beforeLine = stack.lastIndexOf(':', beforeColumn - 1);
  return {
    file: stack.slice(start + IN_PROGRAM.length, beforeLine),
    line: Number(stack.slice(beforeLine + 1, beforeColumn)),
  };
}

/** Credits what `work` does to a line that asked for it earlier. */
export function withSite<Result>(site: CallSite | undefined, work: () => Result): Result {
  const outer = deferredCall;
  deferredCall = site ?? outer;
  try {
    return work();
  } finally {
    deferredCall = outer;
  }
}

/** Points an error that arose inside a library at the line that led to it. */
export function blame<Failure extends object>(error: Failure, site: CallSite | undefined): Failure {
  if (site) blamed.set(error, site);
  return error;
}

/** amqplib's errors for a close frame carry its numeric reply code, and will point at this call. */
export function noteRefusedCall(site: CallSite | undefined): void {
  refusedCall = site;
}

/** As V8 writes it, with the name and message first. Frames of the minified libraries would help nobody. */
function asInNode(error: Error, stack: string): string {
  if (stack !== '' && !stack.startsWith('    at ')) return stack;
  const frames = stack
    .split('\n')
    .filter((frame) => frame.includes(IN_PROGRAM))
    .slice(0, 10);
  const site = blamed.get(error) ?? ('code' in error && typeof error.code === 'number' ? refusedCall : undefined);
  if (frames.length === 0 && site) frames.push(`    at ${IN_PROGRAM}${site.file}:${site.line}:1`);
  // One line stands for them, because amqplib cuts the top frame off some stacks and takes it to be its own.
  if (frames.length === 0 || !stack.startsWith(frames[0] ?? '')) frames.unshift('    at node:internal');
  return [Error.prototype.toString.call(error), ...frames].join('\n');
}

export function installStackTraces(): void {
  // amqplib and the stream library put many frames between a student's call and its frame on the wire.
  Error.stackTraceLimit = 24;
  Object.defineProperty(Error.prototype, 'stack', {
    ...native,
    get(this: Error) {
      return asInNode(this, nativeStack(this));
    },
    set(this: Error, value: unknown) {
      const isBare = typeof value === 'string' && value.startsWith('    at ');
      Object.defineProperty(this, 'stack', {
        value: isBare ? asInNode(this, value) : value,
        writable: true,
        configurable: true,
      });
    },
  });
  Error.captureStackTrace = (target, above) => {
    const holder = { stack: '' };
    captureStackTrace(holder, above);
    Object.defineProperty(target, 'stack', {
      value: asInNode(target as Error, holder.stack),
      writable: true,
      configurable: true,
    });
  };
}
