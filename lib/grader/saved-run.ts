// A run in a file: what `warren lab --save` writes, and a lab's page opens.
import { z } from 'zod';
import { fromBase64, toBase64 } from '../sandbox/traffic/moves.ts';
import type { LabReport } from './report.ts';

export const MAX_SAVED_RUN_BYTES = 50_000_000;

const list = <Item extends z.ZodRawShape>(item: Item) => z.array(z.looseObject(item));

const savedSchema = z.object({
  format: z.literal(1),
  lab: z.string(),
  report: z.looseObject({
    passed: z.boolean(),
    seed: z.int(),
    goals: list({ id: z.string(), title: z.string(), met: z.boolean(), expected: z.string(), seen: z.string() }),
    log: z.looseObject({
      events: list({ id: z.int(), type: z.string(), at: z.number() }),
      output: list({ text: z.string() }),
      programs: list({ name: z.string() }),
      steps: list({ label: z.string() }),
      endedAt: z.number(),
    }),
  }),
});

export function writeSavedRun(lab: string, report: LabReport): string {
  // `this` has the value as it was, before a Buffer's own toJSON.
  return JSON.stringify({ format: 1, lab, report }, function (this: Record<string, unknown>, key, value) {
    const raw = this[key];
    return raw instanceof Uint8Array ? { $bytes: toBase64(raw) } : value;
  });
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text, (_key, value) => (typeof value?.$bytes === 'string' ? fromBase64(value.$bytes) : value));
  } catch {
    return undefined;
  }
}

/** Throws an Error that says what is wrong with the file. */
export function readSavedRun(lab: string, text: string): LabReport {
  const { data } = savedSchema.safeParse(parse(text));
  if (!data) throw new Error('That file is not a run saved by `warren lab --save`.');
  if (data.lab !== lab) throw new Error(`That is a run of another lab: ${data.lab}.`);
  return data.report as unknown as LabReport;
}
