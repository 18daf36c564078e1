import { PROGRAM_FOLDER } from './bridge.ts';

const STUDENT_FRAME = new RegExp(`^ {4}at (?:.* \\()?${PROGRAM_FOLDER}/(.+):(\\d+):(\\d+)\\)?$`, 'gm');

/** The frames of a stack trace that lie in the student's files, innermost first. Used on both sides of the sandbox. */
export function studentFrames(stack: string): { file: string; line: number; column: number }[] {
  return Array.from(stack.matchAll(STUDENT_FRAME), ([, file = '', line, column]) => ({
    file,
    line: Number(line),
    column: Number(column),
  }));
}
