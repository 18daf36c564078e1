import type { z } from 'zod';
import { Refusal } from '../words/refusal.ts';

/** Parses what a request holds, or refuses it with the first fault. */
export function checked<Value>(schema: z.ZodType<Value>, input: unknown): Value {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  const { path = [], message = '' } = result.error.issues[0] ?? {};
  // Our own messages are whole sentences. Zod's need the field's name.
  throw new Refusal(400, message.endsWith('.') ? message : `${path.join('.') || 'The request'}: ${message}.`);
}
