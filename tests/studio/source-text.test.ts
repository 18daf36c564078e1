import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { questionAt, sectionAt, withBlock, withQuestion } from '@/lib/authoring/studio/source-text.ts';
import { QUESTION_SNIPPETS } from '@/lib/ui/author/studio/snippets.ts';

const RUNS = { seed: 1, numRuns: 100 };
const FRONT_MATTER = '---\ntitle: T\n\n## a comment\n---';
const BLOCKS = [
  'A paragraph\nof two lines.',
  '## A heading',
  '```sh\n## a comment\n\nls\n```',
  '~~~\n\n## a comment\n```\n~~~~',
  '<Callout>\n\n## Inside\n\n</Callout>',
  '<Lab id="one" />',
  '<Lab\n  id="two"\n/>',
  '```js run\nconsole.log(1);\n```\n\n\n```output\n1\n```',
  '<Details summary="a /> b">\n\n<Details summary="c">\n```text\n</Details>\n```\n</Details>\n\n<Lab\n  id="x"\n/>\n\nMore.\n</Details>',
  'Steps:\n1. First\n\n   ```sh\n   ls\n   ```\n\n2. Second',
  '$$\na\n\nb\n$$',
  '{/* Later:\n\n## A comment */}',
  'Press <Kbd>Enter</Kbd>, and write `<Callout>`.',
];

const lineCount = (text) => text.split('\n').length;
const lessons = fc.array(fc.constantFrom(...BLOCKS), { maxLength: 8 }).map((blocks) => [FRONT_MATTER, ...blocks]);

test('a block goes in after the one that the cursor is in, and headings are counted in prose alone', () => {
  const property = fc.property(lessons, fc.nat(), fc.nat(), (blocks, whichBlock, whichLine) => {
    const upTo = blocks.slice(0, (whichBlock % blocks.length) + 1);
    const cursor = lineCount(upTo.join('\n\n')) - (whichLine % lineCount(upTo.at(-1)));
    const { text, line } = withBlock(blocks.join('\n\n'), 'New.', cursor);
    expect(text).toBe(`${blocks.toSpliced(upTo.length, 0, 'New.').join('\n\n')}\n`);
    expect(text.split('\n')[line - 1]).toBe('New.');
    expect(sectionAt(text, cursor)).toBe(upTo.filter((block) => block === '## A heading').length);
  });
  fc.assert(property, RUNS);
});

const quizzes = fc.tuple(
  fc.constantFrom('', 'title: T\n'),
  fc.constantFrom(
    '',
    'questions:\n',
    'questions: []\n',
    'questions:\n\n# one\n- id: question-1\n',
    'questions:\n    - id: a\n',
  ),
  fc.constantFrom('', 'pools:\n  - id: p\n'),
);

test('questions go in at the end of the list, under ids of their own, and the rest stays', () => {
  const snippets = fc.array(fc.constantFrom(...Object.values(QUESTION_SNIPPETS)), { minLength: 1, maxLength: 2 });
  const property = fc.property(quizzes, snippets, (parts, added) => {
    let text = parts.join('');
    for (const snippet of added) {
      const before = parse(text);
      const edited = withQuestion(text, snippet);
      text = edited.text;
      const after = parse(text);
      const question = { id: expect.any(String), ...parse(`${snippet}\n`) };
      expect(after).toEqual({ ...before, questions: [...(before?.questions ?? []), question] });
      expect(new Set(after.questions.map(({ id }) => id)).size).toBe(after.questions.length);
      expect(questionAt(text, edited.line)).toBe(after.questions.length - 1);
    }
  });
  fc.assert(property, RUNS);
});

test('a text that is cut and garbled loses no line to an insertion', () => {
  const texts = fc.oneof(lessons, quizzes).map((parts) => parts.join('\n'));
  const property = fc.property(texts, fc.nat(200), fc.nat(9), fc.string({ maxLength: 4 }), (whole, at, cut, noise) => {
    const text = `${whole.slice(0, at)}${noise}${whole.slice(at + cut)}\nEnd.`;
    const edited = withBlock(text, 'New.', cut);
    expect(
      edited.text
        .split('\n')
        .toSpliced(edited.line - 2, 2)
        .join('\n'),
    ).toBe(`${text}\n`);
    const quiz = withQuestion(text, 'type: open');
    expect(quiz.text.split('\n')[quiz.line - 1]).toMatch(/^ *- id: question-\d+$/);
  });
  fc.assert(property, RUNS);
});

test('blank lines under an empty list are passed over at once', () => {
  expect(questionAt(`questions:${'\n'.repeat(5000)}title: T`, 3)).toBe(0);
});
