/** The whole boundary between the sandbox's host and the code inside it. Only primitives and bytes are read. */

/** Where the program's files appear to be. */
export const PROGRAM_FOLDER = '/lab';

/** The global through which an ES module's stand-in reaches a CommonJS module. */
export const REQUIRE_KEY = 'warren.require';

export type SocketEvent = 'connected' | 'data' | 'end' | 'reset' | 'refused';

export interface Launch {
  entry: string;
  args: string[];
  env: Record<string, string>;
  files: string[];
  seed: number;
}

export interface HostCalls {
  write(isError: boolean, text: string): void;
  setTimer(id: number, delayMs: number, keepsAlive: boolean): void;
  keepAlive(id: number, keeps: boolean): void;
  clearTimer(id: number): void;
  connect(id: number, port: number): void;
  send(id: number, bytes: Uint8Array): void;
  /** `line` is 0 when no line of the student's made the call. */
  noteCall(id: number, channel: number, file: string, line: number): void;
  closeSocket(id: number): void;
  exit(code: number): void;
  crash(name: string, message: string, stack: string): void;
  localise(request: string): string | number;
  readFile(path: string): string | undefined;
  /** The absolute path of a relative specifier. */
  resolve(from: string, specifier: string): string | undefined;
  /** The file as a CommonJS wrapper function. */
  compile(path: string): unknown;
  /** The same for a package, if the program was given it. */
  compileBundle(name: string): unknown;
  promiseState(promise: unknown): 'pending' | 'fulfilled' | 'rejected';
  promiseResult(promise: unknown): unknown;
}

export const HOST_CALLS = [
  'write',
  'setTimer',
  'keepAlive',
  'clearTimer',
  'connect',
  'send',
  'noteCall',
  'closeSocket',
  'exit',
  'crash',
  'localise',
  'readFile',
  'resolve',
  'compile',
  'compileBundle',
  'promiseState',
  'promiseResult',
] as const satisfies (keyof HostCalls)[];

export interface GuestCalls {
  launch(launchJson: string): void;
  runCommonJs(path: string): void;
  watchModule(evaluation: Promise<unknown>): void;
  /** Loads a built-in or CommonJS module, and lists what it exports, one name a line. */
  exportsOf(name: string): string;
  fireTimer(id: number): void;
  socketEvent(id: number, event: SocketEvent, bytes?: Uint8Array): void;

  runTicks(): void;
  uncaught(error: unknown): void;
  unhandled(reason: unknown, promise: unknown): void;
  /** Nothing keeps the program alive any more. */
  drained(): void;
}
