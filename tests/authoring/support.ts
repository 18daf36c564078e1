import { readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { afterAll, expect } from 'vitest';
import { checkContent } from '../../lib/authoring/check-content.ts';
import { newCourse } from '../../lib/authoring/scaffold/scaffold.ts';
import { GraderPool } from '../../lib/hosts/pool/grader-pool.ts';
import { tempFolder } from '../support/temp-folder.ts';

export const LESSON = 'first-lesson/lesson.mdx';
export const LAB = 'first-lesson/labs/first-lab';

export const pool = new GraderPool({ size: 1 });
afterAll(() => pool.close());

export const scaffolded = () => newCourse(join(tempFolder(), 'my course'));

export function replaceIn(dir, file, from, to) {
  const text = readFileSync(join(dir, file), 'utf8');
  expect(text).toContain(from);
  writeFileSync(join(dir, file), text.replace(from, to));
}

export async function remarksOn(dir, seeds = [1]) {
  const { remarks } = await checkContent(dir, { pool, cacheDir: tempFolder(), seeds });
  return remarks.map((remark) => ({ ...remark, file: relative(dir, remark.file).replaceAll('\\', '/') }));
}
