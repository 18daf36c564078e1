import EventEmitter from 'node:events';
import { type Launch, PROGRAM_FOLDER } from '../../bridge.ts';
import { host } from '../host.ts';
import { unavailable } from '../unavailable.ts';

let ticks: (() => void)[] = [];
let ticksDone = 0;
let startedAtMs = 0;
let isExiting = false;

/** Keeps its place, so that the rest still run after one has thrown. */
export function runTicks(): void {
  while (ticksDone < ticks.length) {
    ticks[ticksDone++]?.();
    if (ticksDone === ticks.length) [ticks, ticksDone] = [[], 0];
  }
}

export const elapsedMs = () => Date.now() - startedAtMs;

function outputStream(isError: boolean) {
  return Object.assign(new EventEmitter(), {
    isTTY: false,
    write(chunk: string | Uint8Array, ...rest: unknown[]) {
      host.write(isError, typeof chunk === 'string' ? chunk : Buffer.from(chunk).toString());
      const done = rest.at(-1);
      if (typeof done === 'function') ticks.push(() => done());
      return true;
    },
  });
}

function hrtime([seconds, nanoseconds]: [number, number] = [0, 0]): [number, number] {
  const total = elapsedMs() * 1e6 - (seconds * 1e9 + nanoseconds);
  return [Math.floor(total / 1e9), total % 1e9];
}

export const process = Object.assign(new EventEmitter(), {
  title: 'node',
  version: 'v20.19.0',
  versions: { node: '20.19.0' },
  platform: 'linux',
  arch: 'wasm32',
  pid: 1,
  argv: ['node'],
  execArgv: [],
  env: {} as Record<string, string>,
  exitCode: undefined as number | undefined,
  stdout: outputStream(false),
  stderr: outputStream(true),
  cwd: () => PROGRAM_FOLDER,
  uptime: () => elapsedMs() / 1000,
  hrtime: Object.assign(hrtime, { bigint: () => BigInt(elapsedMs()) * 1_000_000n }),
  emitWarning: (warning: unknown) =>
    host.write(true, `Warning: ${warning instanceof Error ? warning.message : warning}\n`),
  nextTick(callback: (...args: unknown[]) => void, ...args: unknown[]): void {
    ticks.push(args.length === 0 ? callback : () => callback(...args));
  },
  exit(code?: number): never {
    process.exitCode = code ?? process.exitCode;
    if (!isExiting) {
      isExiting = true;
      process.emit('exit', process.exitCode ?? 0);
    }
    host.exit(Number(process.exitCode ?? 0));
    return awaitInterrupt();
  },
});

/** A throw could be caught. The host interrupts a program that has ended at its next unit of fuel. */
export function awaitInterrupt(): never {
  for (;;);
}

for (const name of ['chdir', 'kill', 'abort', 'memoryUsage', 'cpuUsage', 'binding', 'dlopen']) {
  Object.defineProperty(process, name, { value: unavailable(`process.${name}`) });
}
Object.defineProperty(process, 'stdin', {
  get: unavailable('process.stdin', 'Take input from a file or the arguments.'),
});

export function launchProcess({ entry, args, env, seed }: Launch): void {
  startedAtMs = Date.now();
  process.argv.push(entry, ...args);
  process.pid = 1000 + (seed % 30_000);
  Object.assign(process.env, env);
}
