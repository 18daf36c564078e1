import { PROGRAM_FOLDER } from './bridge.ts';
import type { ProgramError } from './program.ts';

/** The path comes at once, or in brackets after a function's name. */
const BEFORE_FILE = new RegExp(`^ {4}at (?:.*? \\()??${PROGRAM_FOLDER}/`);
const AFTER_FILE = /:(\d+):(\d+)\)?$/;

/** The frames of a stack trace that lie in the student's files, innermost first. */
export function studentFrames(stack: string): ProgramError['frames'] {
  return stack.split('\n').flatMap((frame) => {
    const [before, after] = [BEFORE_FILE.exec(frame), AFTER_FILE.exec(frame)];
    const file = before && after && frame.slice(before[0].length, after.index);
    return file ? { file, line: Number(after[1]), column: Number(after[2]) } : [];
  });
}
