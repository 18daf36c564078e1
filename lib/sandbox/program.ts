import type { CallSite } from '../broker/events.ts';
import type { Budget, LimitName } from './limits.ts';
import type { SourceFiles } from './source.ts';

export interface ProgramError {
  name: string;
  message: string;
  /** The student's own frames, innermost first. */
  frames: (CallSite & { column?: number })[];
}

/** Of an error's message, and of its frames. */
export const MAX_ERROR_CHARACTERS = 2_000;
export const MAX_FRAMES = 10;

export interface Launch {
  files: SourceFiles;
  entry: string;
  args?: string[];
  env?: Record<string, string>;
}

/** Anything that connects, exchanges bytes and exits. */
export interface Program {
  /** The student's entry file, or null for a peer that the lab plays. */
  readonly file: string | null;
  start(host: ProgramHost): void;
  /** Called once when the program has ended, for whatever reason. */
  release(): void;
}

export interface Timer {
  cancel(): void;
  /** A timer that does not keep the program alive fires as time passes, but nothing waits for it. */
  keepAlive(keeps: boolean): void;
}

export interface SocketListener {
  connected(): void;
  data(bytes: Uint8Array): void;
  /** `refused` comes instead of `connected`. */
  closed(how: 'end' | 'reset' | 'refused'): void;
}

export interface Socket {
  send(bytes: Uint8Array): void;
  /** Says which line made the next method frame on this channel. */
  noteCall(channel: number, site: CallSite | undefined): void;
  close(): void;
}

/** All that a program can reach. Once it has ended, its timers and sockets are gone and these calls do nothing. */
export interface ProgramHost {
  readonly seed: number;
  readonly budget: Budget;
  readonly hasEnded: boolean;
  /** Whether a timer or a socket still keeps it alive. */
  readonly isKeptAlive: boolean;
  /** Virtual milliseconds since 1970. */
  now(): number;
  setTimer(delayMs: number, callback: () => void): Timer;
  connect(port: number, listener: SocketListener): Socket;
  /** Lets the rest of the world go on for a while, from inside a program that does not yield. */
  block(durationMs: number): void;
  /** Lets the world do its next thing, for a program that blocks until it is told something. False if there is none. */
  step(): boolean;
  /** Called before untrusted code runs, since it may have to be killed from outside. */
  flushLog(): void;
  write(stream: 'stdout' | 'stderr', text: string): void;
  exit(code: number, error?: ProgramError): void;
  trip(limit: LimitName, site?: CallSite): void;
}

/** Node k of the broker listens on this port plus k - 1. */
export const FIRST_PORT = 5672;
