import * as z from 'zod/mini';
import type { PlainTable } from '../events.ts';
import { failure } from './invocation.ts';

const MAX_NESTING = 32;

const isShallow = (value: unknown, depth: number): boolean =>
  value === null ||
  typeof value !== 'object' ||
  (depth < MAX_NESTING && Object.values(value).every((item) => isShallow(item, depth + 1)));

/** A JSON object, which as parsed is a plain table already. */
export const tableSchema = z.custom<PlainTable>(
  (value) => typeof value === 'object' && value !== null && !Array.isArray(value) && isShallow(value, 0),
);

export function parseJson<Output>(text: string, schema: z.ZodMiniType<Output>, what: string): Output {
  let value: unknown;
  try {
    value = JSON.parse(text.replace(/^\uFEFF/, ''));
  } catch {
    throw failure(`Could not parse JSON document: ${what} is not valid JSON. Keys and strings need double quotes.`);
  }
  const result = z.safeParse(schema, value);
  if (result.success) return result.data;
  const path = result.error.issues[0]?.path.join('.');
  throw failure(
    path ? `In ${what}, ${path} is missing or not valid.` : `Validation failed\n\n${what} must be a JSON object`,
  );
}
