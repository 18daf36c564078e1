// What a grader's thread and its Python process say to each other, over the process's standard input and output.
// Each frame is a length and then so many bytes. Every order but `leave` gets one reply.
import { z } from 'zod';
import type { Image } from '../../sandbox/python/interpreter.ts';
import type { Heard, Past } from '../../sandbox/python/pass.ts';
import { moveSchema } from '../../sandbox/traffic/transcript.ts';

export const LENGTH_BYTES = 4;

export function framed(content: Uint8Array): Buffer {
  const length = Buffer.alloc(LENGTH_BYTES);
  length.writeUInt32LE(content.length);
  return Buffer.concat([length, content]);
}

export const jsonFrame = (value: unknown) => framed(Buffer.from(JSON.stringify(value)));

/** The first frame. It is answered with the image, which is empty if one was given. Both are in V8's own format. */
export interface Supplies {
  /** Pyodide's, and then `pika.json` and `python-guest.json`. */
  files: Record<string, Uint8Array<ArrayBuffer>>;
  image?: Image;
}

export type Order =
  /** Leaves the program that is running, if any, and makes a pass through this one. */
  { kind: 'run'; past: Past } | { kind: 'hear'; heard: Heard } | { kind: 'go-on' } | { kind: 'leave' };

/** Nothing that the process says after a student's program has begun is believed beyond this. */
export const replySchema = z.object({
  deeds: z.array(z.union([moveSchema, z.tuple([z.literal('fuel')])])),
  /** The program is not waiting yet, and asks whether to go on. */
  isBusy: z.boolean(),
  /** Since the process was ready. */
  cpuMs: z.number().nonnegative(),
  hasGrown: z.boolean(),
});

export type Reply = z.infer<typeof replySchema>;
