import { existsSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { labFolders, readCourse } from '@/lib/content/course.ts';

test('every lab of the course that has a program has it in Python too', () => {
  const labs = labFolders(readCourse(resolve('content/rabbitmq')));
  const withPrograms = labs.filter(({ dir }) =>
    readdirSync(join(dir, 'starter')).some((name) => /\.[jt]s$/.test(name)),
  );
  const lacking = withPrograms.filter(
    ({ dir }) => !['starter', 'solution'].every((part) => existsSync(join(dir, part, 'python'))),
  );
  expect(withPrograms.length).toBeGreaterThan(20);
  expect(lacking.map(({ id }) => id)).toEqual([]);
});
