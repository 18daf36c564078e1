// Writes a lab's folder beside its place and renames it in, so that nobody ever reads half a lab.
import { cpSync, mkdirSync, readdirSync, readFileSync, renameSync, rmdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { type Course, readCourse } from '../../../content/course.ts';
import { readText, statOf, withLineEndsOf } from '../../../content/files.ts';
import { homesIn, pathsUnder } from './folders.ts';
import { isEditable, type LabFiles } from './lab-files.ts';

function removeWithEmptyFolders(dir: string, path: string): void {
  rmSync(join(dir, path));
  for (let up = dirname(path); up !== '.' && readdirSync(join(dir, up)).length === 0; up = dirname(up))
    rmdirSync(join(dir, up));
}

/** Makes the editable files of `dir` these. One that is already right is left alone, with its encoding. */
export function layOut(dir: string, files: LabFiles, { flush = false } = {}): void {
  mkdirSync(dir, { recursive: true });
  for (const path of pathsUnder(dir).filter(isEditable))
    if (!Object.hasOwn(files, path)) removeWithEmptyFolders(dir, path);
  for (const [path, text] of Object.entries(files)) {
    const file = join(dir, path);
    mkdirSync(dirname(file), { recursive: true });
    const content = readText(file).value === text ? undefined : withLineEndsOf(file, text);
    if (content !== undefined || flush) writeFileSync(file, content ?? readFileSync(file), { flush });
  }
  for (const part of ['starter', 'solution']) mkdirSync(join(dir, part), { recursive: true });
}

/** Readers pass over a name that starts with a dot. */
const beside = (dir: string, stage: string) => join(dirname(dir), `.${basename(dir)}.${stage}`);
const remove = (dir: string) => rmSync(dir, { recursive: true, force: true });

/** Keeps whatever else the folder holds, such as `lab.ts`, and adds `code`. Call it under the course's lock. */
export function replaceFolder(dir: string, files: LabFiles, code: Record<string, Buffer>): void {
  const [next, old] = [beside(dir, 'next'), beside(dir, 'replaced')];
  try {
    remove(next);
    if (statOf(dir)) cpSync(dir, next, { recursive: true });
    layOut(next, files, { flush: true });
    for (const [path, bytes] of Object.entries(code)) {
      mkdirSync(dirname(join(next, path)), { recursive: true });
      writeFileSync(join(next, path), bytes, { flush: true });
    }
    remove(old);
    // No system renames one folder over another, so a crash here leaves the old lab for `restoreLabs` to put back.
    if (statOf(dir)) renameSync(dir, old);
    renameSync(next, dir);
  } finally {
    restore(dir);
  }
}

function restore(dir: string): void {
  remove(beside(dir, 'next'));
  const old = beside(dir, 'replaced');
  if (!statOf(old)) return;
  if (statOf(dir)) remove(old);
  else renameSync(old, dir);
}

/** The labs of a course that a crash left between their two renames. */
function interruptedLabs(course: Course): string[] {
  return homesIn(readCourse(course.dir))
    .map((home) => join(home, 'labs'))
    .filter((dir) => statOf(dir)?.isDirectory())
    .flatMap((dir) =>
      readdirSync(dir)
        .flatMap((name) => /^\.(.+)\.replaced$/.exec(name)?.[1] ?? [])
        .map((id) => join(dir, id)),
    );
}

export function restoreLabs(course: Course): void {
  for (const dir of interruptedLabs(course)) restore(dir);
}
