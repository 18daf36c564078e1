// The server's log: one JSON object a line. What people typed or were sent must never reach it.
import 'server-only';
import { explainFailure } from './failures.ts';

type Level = 'info' | 'warn' | 'error';

const MAX_TEXT = 200;
const MAX_FRAMES = 6;
const MAX_CAUSES = 3;

/** Any other kind may come from a library that puts the values which it was given into its message. */
const PLAIN_ERRORS = ['Error', 'TypeError', 'RangeError', 'ReferenceError'];

/** Without the query, and without the secret of a link or a class's code. */
export const withoutSecrets = (text: string) =>
  text
    .replace(/\?\S+/g, '')
    .replace(/\/\/[^/\s]*@/g, '//')
    .replace(/\/(invitation|seat|reset|join)\/[^/\s]+/gi, '/$1/…')
    .replace(/[\da-z]{32,}/gi, '…');

/** The first line, up to where it starts to quote. */
const safeText = (text: string) =>
  withoutSecrets((text.trim().split('\n', 1)[0] ?? '').slice(0, 5 * MAX_TEXT))
    .replace(/(["`“‘{[(]|\B').*/s, '…')
    .slice(0, MAX_TEXT);

/** Its kind, code and place, and its message only where that is safe. */
export function describeError(error: unknown, depth = 0): object {
  if (!(error instanceof Error)) return { name: typeof error };
  const { name, message, stack = '', cause } = error;
  const { code, digest, status } = error as { code?: unknown; digest?: unknown; status?: unknown };
  // A refusal that was meant for a visitor may name them.
  const isPlain = name === 'Refusal' ? status === undefined : PLAIN_ERRORS.includes(name);
  const afterMessage = stack.includes(message) ? stack.slice(stack.indexOf(message) + message.length) : '';
  return {
    name,
    code: typeof code === 'string' ? safeText(code) : undefined,
    digest: typeof digest === 'string' ? safeText(digest) : undefined,
    message: explainFailure(error) ?? (isPlain ? safeText(message) : undefined),
    at: afterMessage.match(/(?<=^ +at ).+/gm)?.slice(0, MAX_FRAMES),
    cause: cause && depth < MAX_CAUSES ? describeError(cause, depth + 1) : undefined,
  };
}

/** Writes to stderr. The fields must be the server's own words, ids and numbers; `error` may be anything. */
export function log(level: Level, event: string, fields: Record<string, unknown> = {}): void {
  const error = fields.error === undefined ? undefined : describeError(fields.error);
  process.stderr.write(`${JSON.stringify({ time: new Date().toISOString(), level, event, ...fields, error })}\n`);
}

/** Next and better-auth print whole errors, with the values that they quote. */
export function logLibrariesSafely(): void {
  for (const level of ['warn', 'error'] as const) {
    console[level] = (...parts: unknown[]) => {
      const text = typeof parts[0] === 'string' ? safeText(parts[0]) : undefined;
      log(level, 'library', { text, error: parts.find((part) => part instanceof Error) });
    };
  }
}
