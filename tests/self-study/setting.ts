import { randomUUID } from 'node:crypto';
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { vi } from 'vitest';
import { stringify } from 'yaml';
import { openPage } from '../support/pages.ts';
import { tempFolder } from '../support/temp-folder.ts';

export const MODULES = [
  { title: 'Post', lessons: ['letters', 'stamps', 'sorting'] },
  { title: 'Delivery', lessons: ['vans'] },
  { title: 'History', optional: true, lessons: ['pigeons'] },
];

export const choice = (id, prompt) => ({
  id,
  type: 'single',
  prompt,
  explanation: 'The explanation.',
  options: [
    { id: 'yes', text: 'Yes', correct: true },
    { id: 'no', text: 'No', feedback: 'Think again.' },
  ],
});

export const questionsOf = (lesson) => [
  ...[1, 2, 3, 4, 5].map((n) => choice(`q${n}`, `Question ${n} on ${lesson}?`)),
  { id: 'why', type: 'open', prompt: `Why ${lesson}?`, solution: 'Because.' },
];

let count = 0;

/** The exam hall, with its lab and its assessment, grown to three modules. "Yes" is always the right answer. */
export function postOffice() {
  const [root, id] = [tempFolder(), `post-${++count}`];
  const dir = join(root, id);
  cpSync('tests/fixtures/courses/exam-hall', dir, { recursive: true });
  const write = (file, value) => writeFileSync(join(dir, file), stringify(value));
  const setQuestions = (lesson, questions) => write(`${lesson}/quiz.yaml`, { questions });
  const setCourse = (fields = {}) =>
    write('course.yaml', { title: 'Post', audience: 'everyone', modules: MODULES, ...fields });
  for (const lesson of MODULES.flatMap(({ lessons }) => lessons)) {
    if (lesson !== 'letters') {
      mkdirSync(join(dir, lesson));
      writeFileSync(join(dir, lesson, 'lesson.mdx'), `---\nid: ${lesson}\ntitle: ${lesson}\n---\n\nText.\n`);
    }
    setQuestions(lesson, questionsOf(lesson));
  }
  setCourse();
  vi.stubEnv('WARREN_CONTENT', root);
  return { id, setQuestions, setCourse, ...routesOf(id) };
}

export const option = ({ question }, isRight) => question.options.find(({ text }) => (text === 'Yes') === isRight).id;

export function routesOf(course) {
  const at = (path) => `courses/${course}/${path}`;
  const draw = (who, lesson = 'letters', paper = 'one') => who('GET', at(`tests/${lesson}?paper=${paper}`));
  const submit = (who, lesson, paper, questions, right) =>
    who('POST', at(`tests/${lesson}`), {
      paper,
      answers: questions.map((asked, index) => ({ version: asked.version, answer: option(asked, index < right) })),
    });
  return {
    at,
    draw,
    submit,
    /** Gets the first `right` questions right. */
    async take(who, lesson, right, paper: string = randomUUID()) {
      const questions = (await draw(who, lesson, paper)).body;
      return { questions, ...(await submit(who, lesson, paper, questions, right)).body };
    },
    selfCheck: (who, lesson, question, answer, time?) =>
      who('POST', at(`quizzes/${lesson}/answers`), { id: randomUUID(), question, answer, time }),
    review: async (who, body = {}) => (await who('POST', at('review'), body)).body,
    answer: (who, item, isRight) => who('POST', at('review/answers'), { ...item, answer: option(item, isRight) }),
    record: async (who) => (await openPage(who, '/courses/[course]/~record', { course })).body.props.record,
  };
}
