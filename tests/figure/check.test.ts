import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { structureRemarks } from '@/lib/authoring/check-content.ts';
import { checkFigures } from '@/lib/authoring/check-figures.ts';
import { scopeOf } from '@/lib/authoring/scope.ts';
import { figureAt, withFigure } from '@/lib/authoring/studio/source-text.ts';
import { readCourse } from '@/lib/content/course.ts';
import { courseProblems } from '@/lib/content/course-problems.ts';
import { figuresOf } from '@/lib/content/figures-file.ts';
import { FIGURE_SNIPPETS } from '@/lib/ui/author/studio/figure-snippets.ts';
import { tempFolder } from '../support/temp-folder.ts';

const ALL = Object.values(FIGURE_SNIPPETS).reduce((text, fields) => withFigure(text, fields).text, '');
const lineOf = (words) => ALL.split('\n').findIndex((line) => line.includes(words)) + 1;

async function problemsIn(text, dir = tempFolder()) {
  writeFileSync(join(dir, 'figures.yaml'), text);
  return [...figuresOf({ dir }).problems, ...(await checkFigures({ dir }))];
}

test('the figures that the studio inserts are sound, and the cursor finds each', async () => {
  expect(await problemsIn(ALL)).toEqual([]);
  expect(['Where does it go?', 'Keep up', 'Queue type'].map((words) => figureAt(ALL, lineOf(words)))).toEqual([
    'figure-1',
    'figure-2',
    'figure-3',
  ]);
});

test.each([
  ['$audit.arrived > 0', '$audit.arrived >= 0', 'is met although the reader does nothing'],
  ['$audit.arrived > 0', '$audit.arrived > 1', 'is not met by the solution'],
  ['$audit.arrived > 0', '$audit.arived > 0', 'Did you mean `arrived`?'],
  ['$audit.arrived > 0', '$audit.exists > 0', 'This needs a number'],
  ['work: $work', 'work: $jobs.ready', 'Only goals, meters and plots can read `$jobs`'],
  ['work: $work', 'work: $work - 250', 'must be a time from 0'],
  ['to: 300', 'to: 350', 'A reader cannot set `work` to 350'],
  ['client: shop }]', 'client: shops }]', 'no client called `shops`. Did you mean `shop`?'],
  ['name: send', 'name: shop', '`shop` has a meaning already'],
  ['id: figure-2', 'id: figure-1', 'There is another figure called "figure-1"'],
  ['for: 6 seconds', 'for: 6 minutes', 'over two minutes', 'control: work'],
  ['{ name: jobs }', '{ name: jobs, type: quorum, durable: false }', 'The broker refuses the figure', 'Keep up'],
])('%s as %s is reported at its line', async (from, to, message, near) => {
  const [problem] = await problemsIn(ALL.slice(0, ALL.indexOf('  - id: figure-3')).replace(from, () => to));
  expect(problem.message).toContain(message);
  if (near) expect(figureAt(ALL, problem.line)).toBe(figureAt(ALL, lineOf(near)));
  else expect(problem.line).toBe(lineOf(from));
});

test('a lesson can show only a figure that its file has, and should show them all', async () => {
  const dir = tempFolder();
  const lesson = join(dir, 'one');
  mkdirSync(lesson);
  writeFileSync(join(dir, 'course.yaml'), 'title: T\nmodules: [{ title: M, lessons: [one] }]');
  writeFileSync(join(lesson, 'figures.yaml'), ALL);
  writeFileSync(
    join(lesson, 'lesson.mdx'),
    '---\nid: one\ntitle: One\n---\n\n<Figure id="figure-1" />\n\n<Figure id="other" />\n',
  );
  expect(await courseProblems(readCourse(dir))).toMatchObject([
    { line: 8, message: expect.stringContaining('"other"') },
  ]);

  const tags = '<Figure id="figure-1" />\n\n```mdx\n<Figure id="figure-2" />\n```\n\n<Figure\n  id="figure-3"\n/>\n';
  writeFileSync(join(lesson, 'lesson.mdx'), `---\nid: one\ntitle: One\n---\n\n${tags}`);
  writeFileSync(join(lesson, 'figures.yaml'), ALL.split('  - id: figure-4')[0]);
  expect(await structureRemarks(scopeOf(dir))).toMatchObject([
    { severity: 'warning', line: lineOf('id: figure-2'), message: expect.stringContaining('<Figure id="figure-2" />') },
  ]);
});
