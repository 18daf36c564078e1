// A run in a file: what `warren lab --save` writes, and a lab's page opens.
import { z } from 'zod';
import { checksum } from '../sandbox/checksum.ts';
import { fromBase64, toBase64 } from '../sandbox/traffic/moves.ts';
import type { LabReport } from './report.ts';

export const MAX_SAVED_RUN_BYTES = 50_000_000;

const list = <Item extends z.ZodRawShape>(item: Item) => z.array(z.looseObject(item));

const savedSchema = z.object({
  format: z.literal(1),
  lab: z.string(),
  checksum: z.int(),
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

function textOf(value: unknown): string {
  // `this` has the value as it was, before a Buffer's own toJSON.
  return JSON.stringify(value, function (this: Record<string, unknown>, key, plain) {
    const raw = this[key];
    return raw instanceof Uint8Array ? { $bytes: toBase64(raw) } : plain;
  });
}

/** The viewer relies on events fitting together, which no schema can say, so any change is refused. */
const checksumOf = (report: unknown) => checksum(textOf(report));

export const writeSavedRun = (lab: string, report: LabReport) =>
  textOf({ format: 1, lab, checksum: checksumOf(report), report });

/** A message's own header may be called `$bytes`, so only what `textOf` would have written is taken for bytes. */
function bytesIn(value: { $bytes?: unknown } | null): Uint8Array | undefined {
  if (typeof value?.$bytes !== 'string' || Object.keys(value).length > 1) return undefined;
  try {
    const bytes = fromBase64(value.$bytes);
    return toBase64(bytes) === value.$bytes ? bytes : undefined;
  } catch {
    return undefined;
  }
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text, (_key, value) => bytesIn(value) ?? value);
  } catch {
    return undefined;
  }
}

/** Throws an Error that says what is wrong with the file. */
export function readSavedRun(lab: string, text: string): LabReport {
  const saved = parse(text);
  const { data } = savedSchema.safeParse(saved);
  if (!data) throw new Error('That file is not a run saved by “warren lab --save”, or it is cut short.');
  if (data.lab !== lab) throw new Error(`That is a run of another lab: ${data.lab}.`);
  // The schema's copy has its keys in another order.
  const { report } = saved as { report: LabReport };
  if (checksumOf(report) !== data.checksum) throw new Error('That run is damaged. Play the lab, and save it again.');
  return report;
}
