import { z } from 'zod';

/** A program and the files beside it, by relative path with forward slashes. */
export type SourceFiles = Record<string, string>;

export type Language = 'javascript' | 'python';

export const MAX_SOURCE_FILES = 32;
export const MAX_SOURCE_CHARACTERS = 200_000;

const isPlainPath = (path: string) =>
  path.length <= 200 && path.split('/').every((part) => /^[^\\:\p{Cc}]+$/u.test(part) && part !== '.' && part !== '..');

export const sourceFilesSchema = z.record(z.string(), z.string()).superRefine((files, context) => {
  const refuse = (message: string) => context.addIssue({ code: 'custom', message });
  const names = Object.keys(files);
  const characters = Object.values(files).reduce((sum, text) => sum + text.length, 0);
  const misnamed = names.find((name) => !isPlainPath(name));
  if (names.length > MAX_SOURCE_FILES) refuse(`There are ${names.length} files, and the limit is ${MAX_SOURCE_FILES}.`);
  if (characters > MAX_SOURCE_CHARACTERS) {
    refuse(`The source has ${characters} characters, and the limit is ${MAX_SOURCE_CHARACTERS}.`);
  }
  if (misnamed !== undefined) refuse(`"${misnamed.slice(0, 60)}" is not a plain relative file name.`);
});
