import { expect, test } from 'vitest';
import { readCourse } from '../../lib/content/course.ts';
import { tempFolder } from '../support/temp-folder.ts';
import { remarksOn } from './support.ts';
import { followManual } from './walk-through.ts';

test('the walk-through in docs/authoring.md makes a sound course', async () => {
  const dir = followManual(tempFolder());
  expect(await remarksOn(dir, [1, 2, 3])).toEqual([]);
  expect(readCourse(dir).lessons[1]).toMatchObject({
    summary: expect.stringContaining('Route on'),
    labIds: ['sort-reports'],
    quiz: { value: { questions: [{ id: 'routing-key' }] } },
  });
});
