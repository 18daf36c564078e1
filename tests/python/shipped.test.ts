import { existsSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { labFolders, readCourse } from '@/lib/content/course.ts';

test('every program in a starter or a solution of the course has a Python twin', () => {
  // A solution holds only what it changes, which may be no program at all.
  const programs = labFolders(readCourse(resolve('content/rabbitmq')))
    .flatMap(({ dir }) => [join(dir, 'starter'), join(dir, 'solution')])
    .flatMap((folder) => readdirSync(folder).flatMap((name) => (/\.[jt]s$/.test(name) ? { folder, name } : [])));
  const hasTwin = ({ folder, name }) =>
    [name, name.replaceAll('-', '_')].some((one) => existsSync(join(folder, 'python', one.replace(/[jt]s$/, 'py'))));
  expect(programs.length).toBeGreaterThan(80);
  expect(programs.filter((program) => !hasTwin(program))).toEqual([]);
});
