import { mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, join, relative, resolve } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { findCourse, listCourses } from '@/lib/content/catalog.ts';
import { findQuiz, labFoldersIn, readCourse } from '@/lib/content/course.ts';
import { courseProblems } from '@/lib/content/course-problems.ts';
import { findImage } from '@/lib/content/images.ts';
import { tempFolder } from '../support/temp-folder.ts';

afterEach(() => vi.unstubAllEnvs());

const courseYaml = (...lessons) =>
  `title: Course\nmodules:\n  - title: Module\n    lessons:\n${lessons.map((name) => `      - ${name}\n`).join('')}`;
const lesson = (id, rest = '---\n') => `---\nid: ${id}\ntitle: Lesson ${id}\n${rest}`;
const problemsIn = async (dir) =>
  (await courseProblems(readCourse(dir))).map(({ file, line, message }) => `${relative(dir, file)}:${line} ${message}`);
const withQuiz = (quiz) =>
  tempFolder({ 'course.yaml': courseYaml('a'), 'a/lesson.mdx': lesson('a'), 'a/quiz.yaml': quiz });

test('the fixture course has only its intended problems', async () => {
  expect(await problemsIn(resolve('tests/fixtures/courses/field-guide'))).toEqual([
    expect.stringMatching(/^broken\/lesson.mdx:6 A lesson cannot hold/),
    expect.stringMatching(/^last-words\/lesson.mdx:8 This diagram cannot be drawn. Expected a node id/),
  ]);
});

test('the examples in the manual make a sound course', async () => {
  const manual = readFileSync('docs/content.md', 'utf8');
  const blocks = Array.from(manual.matchAll(/^(`{3,4})(yaml|mdx)\n([\s\S]*?)^\1$/gm), (match) => match.slice(2));
  const of = (language) => blocks.filter((block) => block[0] === language).map((block) => block[1]);
  const dir = tempFolder({
    'course.yaml': of('yaml')[0],
    'persistence/lesson.mdx': lesson('persistence'),
    'message-ttl/lesson.mdx': of('mdx').join('\n'),
    'message-ttl/quiz.yaml': /```yaml\n([\s\S]*?)```/.exec(readFileSync('docs/quizzes.md', 'utf8'))[1],
  });
  expect(await problemsIn(dir)).toEqual([]);
  expect(findQuiz(readCourse(dir), 'message-ttl').questions).toHaveLength(5);
});

test('reports what a course refers to and lacks', async () => {
  const body =
    'prerequisites:\n  - gone\n---\n[x](lesson:nowhere)\n\n[y](#nothing)\n\n![z](z.png)\n\n<Lab id="none" />\n\n<Quiz />';
  const dir = tempFolder({
    'course.yaml': courseYaml('a', 'missing', 'twin'),
    'a/lesson.mdx': lesson('a', body),
    'twin/lesson.mdx': lesson('a'),
  });
  expect(await problemsIn(dir)).toEqual([
    'course.yaml:6 There is no `missing/lesson.mdx`.',
    'course.yaml:7 `twin` has the id "a", which `a` already has.',
    'a/lesson.mdx:5 No lesson of this course has the id "gone".',
    'a/lesson.mdx:7 No lesson of this course has the id "nowhere".',
    'a/lesson.mdx:9 "Lesson a" has no heading with the id "nothing".',
    "a/lesson.mdx:11 There is no image `z.png` in the lesson's folder.",
    'a/lesson.mdx:13 No lesson has a folder `labs/none`.',
    'a/lesson.mdx:15 There is no `quiz.yaml` beside this lesson.',
  ]);
});

test('reports a lesson that no module lists, and a folder outside the course', async () => {
  const dir = tempFolder({ 'course.yaml': courseYaml('a'), 'a/lesson.mdx': lesson('a'), 'b/lesson.mdx': lesson('b') });
  expect(await problemsIn(dir)).toEqual([expect.stringMatching(/^b\/lesson.mdx:1 No module/)]);
  writeFileSync(join(dir, 'course.yaml'), courseYaml('a', '../b'));
  expect(await problemsIn(dir)).toEqual(['course.yaml:6 This item of `lessons` must name a folder inside the course.']);
});

test('a former anchor must lead to a heading, and links may still use it', async () => {
  const anchors = 'formerAnchors:\n  old: new\n  lost: nowhere\n  new: new\n  "#x": new\n---\n## New\n\n[x](#old)';
  const dir = tempFolder({ 'course.yaml': courseYaml('a'), 'a/lesson.mdx': lesson('a', anchors) });
  expect(await problemsIn(dir)).toEqual([
    'a/lesson.mdx:6 No heading has the id "nowhere". The ids are: new.',
    'a/lesson.mdx:7 "new" is still an anchor of this lesson.',
    'a/lesson.mdx:8 "#x" is not an anchor. Write it as in a link, without the `#`.',
  ]);
});

test('a route names listed lessons by their folders, each once', async () => {
  const routes = 'routes:\n  - {id: r, title: R, lessons: [a, b, a]}\n  - {id: r, title: S, lessons: [a]}';
  const dir = tempFolder({ 'course.yaml': courseYaml('a') + routes, 'a/lesson.mdx': lesson('first') });
  expect(readCourse(dir).routes[0].lessonIds).toEqual(['first']);
  expect(await problemsIn(dir)).toEqual([
    'course.yaml:7 No module lists a lesson `b`.',
    'course.yaml:7 This route lists `a` twice.',
    'course.yaml:8 Another route has the id "r".',
  ]);
});

test('a lesson with broken front matter keeps its address', () => {
  const dir = tempFolder({ 'course.yaml': courseYaml('moved'), 'moved/lesson.mdx': lesson('kept', 'goals: [\n---\n') });
  expect(readCourse(dir).lessons.map(({ id }) => id)).toEqual(['kept']);
});

const QUESTION = 'questions:\n  - id: q\n    prompt: Why?\n';
test.each([
  [
    `${QUESTION}    type: choice`,
    ':4 `type` must be one of: single, multiple, true-false, numeric, text, ordering, matching, open, predict, lab.',
  ],
  [`${QUESTION}    type: numeric`, ':2 `answer` is missing.'],
  [`${QUESTION}    type: numeric\n    answer: many`, ':5 `answer` must be a number, or a formula of the parameters.'],
  [`${QUESTION}    type: single\n    options: [{id: a, text: A}, {id: b, text: B}]`, ':5 `options` needs exactly one'],
  [
    `${QUESTION}    type: multiple\n    options:\n    - {id: a, text: A, correct: true}\n    - {id: a, text: B}`,
    ':7 `id` "a" is used twice',
  ],
  [
    `${QUESTION}    type: text\n    answers:\n      - {durable: true}`,
    ':6 This item of `answers` must be text. Put it in quotes',
  ],
  [`${QUESTION}    explanation: \`x\` is why`, ':4 This is not valid YAML'],
  ['questions: *nothing', ':1 This is not valid YAML'],
  ['', ':1 This must be a set of'],
])('reports a quiz mistake: %j', async (quiz, message) => {
  expect(await problemsIn(withQuiz(quiz))).toEqual([expect.stringContaining(`a/quiz.yaml${message}`)]);
});

test('YAML that is nested deeper than the stack is a problem like any other', async () => {
  const problems = await problemsIn(withQuiz(`a:\n ${'- '.repeat(20_000)}x\nb: 1`));
  expect(problems).toEqual([expect.stringContaining('This is not valid YAML')]);
});

test('numbers and flags stay as written where text is wanted', () => {
  const dir = withQuiz(`${QUESTION}    type: text\n    answers: [3.10, 007, true, null, orders.#]`);
  expect(findQuiz(readCourse(dir), 'a').questions[0].answers).toEqual(['3.10', '007', 'true', 'null', 'orders.#']);
});

test('WARREN_CONTENT takes courses and folders of courses, and edits show at once', () => {
  const single = tempFolder({ 'course.yaml': `id: single\n${courseYaml()}      []` });
  const many = tempFolder({ 'My Course/course.yaml': courseYaml('a'), 'My Course/a/lesson.mdx': lesson('a') });
  vi.stubEnv('WARREN_CONTENT', [single, many].join(delimiter));
  expect(listCourses().slice(0, 2)).toMatchObject([{ id: 'single' }, { id: 'my-course' }]);
  writeFileSync(join(many, 'My Course/a/lesson.mdx'), lesson('renamed'));
  expect(findCourse('my-course').lessons[0].href).toBe('/courses/my-course/renamed');
});

test('only images inside the lesson folder are found', () => {
  const dir = tempFolder({ 'a/in.PNG': 'x', 'a/quiz.yaml': 'x', 'out.png': 'x' });
  symlinkSync(join(dir, 'out.png'), join(dir, 'a/link.png'));
  symlinkSync(join(dir, 'a/quiz.yaml'), join(dir, 'a/keys.png'));
  const found = ['in.PNG', 'quiz.yaml', '../out.png', 'link.png', 'keys.png', 'a\0.png'].filter((path) =>
    findImage(join(dir, 'a'), path),
  );
  expect(found).toEqual(['in.PNG']);
});

test('a list of labs that is remembered follows the folder', async () => {
  const dir = tempFolder({ 'labs/a/lab.yaml': '', 'labs/notes.txt': '' });
  const labs = () => labFoldersIn(dir).map(({ id }) => id);
  // A folder is remembered only once the file system's clock has moved on.
  await new Promise((resolve) => setTimeout(resolve, 30));
  const now = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 60_000);
  expect(labs()).toEqual(['a']);
  now.mockRestore();
  mkdirSync(join(dir, 'labs/b'));
  expect(labs()).toEqual(['a', 'b']);
  rmSync(join(dir, 'labs/a'), { recursive: true });
  expect(labs()).toEqual(['b']);
});
