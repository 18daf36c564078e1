// All that a program outside QuickJS can do and be told. Both are plain data, so a run can be written down and played again.
import type { CallSite } from '../../broker/events.ts';
import type { LimitName } from '../limits.ts';
import type { ProgramError } from '../program.ts';

export type Move =
  | [kind: 'connect', socket: number, port: number]
  | [kind: 'send', socket: number, base64: string, site?: CallSite | null]
  | [kind: 'close', socket: number]
  | [kind: 'write', stream: 'stdout' | 'stderr', text: string]
  /** Until the next cue. A wait that is not awaited fires as time passes, but the story does not wait for it. */
  | [kind: 'wait', ms: number | null, isAwaited: boolean]
  | [kind: 'exit', code: number, error?: ProgramError | null]
  | [kind: 'trip', limit: LimitName];

export type Cue =
  | [kind: 'time']
  | [kind: 'connected' | 'end' | 'reset' | 'refused', socket: number]
  | [kind: 'data', socket: number, base64: string];

const PIECE = 8192;

export function toBase64(bytes: Uint8Array): string {
  let text = '';
  for (let at = 0; at < bytes.length; at += PIECE) text += String.fromCharCode(...bytes.subarray(at, at + PIECE));
  return btoa(text);
}

export function fromBase64(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}
