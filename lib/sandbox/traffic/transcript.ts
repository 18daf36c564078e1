import { z } from 'zod';
import { MAX_ERROR_CHARACTERS, MAX_FRAMES } from '../program.ts';
import type { Move } from './moves.ts';

/** What one start of a program did: first unprompted, and then in answer to each cue. */
export interface Part {
  file: string;
  turns: Move[][];
  /** The player's, when the run ended. */
  digest: number;
}

/** The traffic of a run: enough to play it again without running its source. */
export interface Transcript {
  format: 1;
  seed: number;
  /** In the order of the story's steps, play after play. */
  programs: Part[];
  /** Real time ran out, so it stops wherever the run had got to. */
  isOverdue?: boolean;
}

const count = z.int().nonnegative();
const site = { file: z.string().max(200), line: count };
const errorSchema = z.object({
  name: z.string().max(100),
  message: z.string().max(MAX_ERROR_CHARACTERS),
  frames: z.array(z.object(site)).max(MAX_FRAMES),
});

export const moveSchema: z.ZodType<Move> = z.union([
  z.tuple([z.literal('send'), count, z.base64(), z.object(site).nullish()]),
  z.tuple([z.literal('wait'), count.nullable(), z.boolean()]),
  z.tuple([z.literal('write'), z.enum(['stdout', 'stderr']), z.string()]),
  z.tuple([z.literal('connect'), count, count]),
  z.tuple([z.literal('close'), count]),
  z.tuple([z.literal('exit'), count, errorSchema.nullish()]),
  z.tuple([z.literal('trip'), z.enum(['fuel', 'memory', 'stack', 'wall-clock'])]),
]);

export const transcriptSchema: z.ZodType<Transcript> = z.object({
  format: z.literal(1),
  seed: count,
  programs: z.array(z.object({ file: site.file, turns: z.array(z.array(moveSchema)), digest: count })),
  isOverdue: z.boolean().optional(),
});

/** The transcript in a text, or why it is refused. */
export function readTranscript(text: string): Transcript | string {
  try {
    return transcriptSchema.safeParse(JSON.parse(text)).data ?? 'The run’s traffic is not in a form that Warren knows.';
  } catch {
    return 'The run’s traffic is cut short.';
  }
}
