import { dirname, join } from 'node:path';
import { statOf } from '../files.ts';

/** Whether the lab is code. A lab.yaml beside a lab.ts has only its words. */
export const hasCode = (dir: string) => statOf(join(dir, 'lab.ts')) !== undefined;

/** The file that has the lab's story and goals, or should have. */
export const labFileIn = (dir: string) => join(dir, hasCode(dir) ? 'lab.ts' : 'lab.yaml');

export const isLabFolder = (dir: string) => statOf(labFileIn(dir)) !== undefined;

export const drillFileIn = (dir: string) => join(dir, 'drill.yaml');

export const isDrill = (dir: string) => statOf(drillFileIn(dir)) !== undefined;

/** The folder that the starter is read from. A course's drills share one. */
export const starterIn = (dir: string) => (isDrill(dir) ? join(dirname(dir), 'system') : join(dir, 'starter'));
