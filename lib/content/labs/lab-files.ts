import { join } from 'node:path';
import { statOf } from '../files.ts';

/** Whether the lab is code. A lab.yaml beside a lab.ts has only its words. */
export const hasCode = (dir: string) => statOf(join(dir, 'lab.ts')) !== undefined;

/** The file that has the lab's story and goals, or should have. */
export const labFileIn = (dir: string) => join(dir, hasCode(dir) ? 'lab.ts' : 'lab.yaml');

export const isLabFolder = (dir: string) => statOf(labFileIn(dir)) !== undefined;
