import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { importQuiz } from '@/lib/authoring/import/import-quiz.ts';
import { mutated } from '../support/mutations.ts';
import { tempFolder } from '../support/temp-folder.ts';
import { expectImportedOrRefused, reread, verdictOn } from './support.ts';

const [GIFT, AIKEN] = ['routing.gift', 'basics.aiken.txt'].map((name) =>
  readFileSync(`tests/fixtures/import/${name}`, 'utf8'),
);
const read = (text) => importQuiz(Buffer.from(text));
const said = (text) => read(text).losses.map(({ line, message }) => `${line} ${message}`);

function optionsIn(text) {
  const [question] = read(text).questions;
  return 'options' in question && question.options.map((one) => `${one.correct ? '=' : '~'}${one.text}`);
}

describe('GIFT', () => {
  test('every type comes through with its weights and feedback', () => {
    expect(read(GIFT).questions).toMatchObject([
      {
        id: 'binding-key',
        category: 'Routing',
        type: 'single',
        options: [
          { text: 'orders.#', correct: true, feedback: 'It matches any number of words.' },
          { text: 'orders.*', correct: false },
          { text: '*.*.paid', credit: 0.25 },
        ],
        explanation: 'Topic exchanges compare word by word.',
      },
      { prompt: 'What does {durable: true} keep over a restart?' },
      { type: 'true-false', answer: true, feedback: { false: 'Look again.', true: 'Yes.' } },
      {
        prompt: 'Which `x-message-ttl` is a minute?',
        code: 'const ttl = ?;\n',
        answer: 60000,
        mistakes: [{ answer: 60, credit: 0.5, feedback: 'Those are seconds.' }],
        feedback: 'Count in milliseconds.',
      },
      { prompt: 'The default exchange is a _____ exchange.', answers: ['direct', 'Direct exchange'] },
      { items: [{ match: 'a' }, { match: 'b' }], options: [{ text: '404' }, { text: '406' }, { text: '405' }] },
      { type: 'multiple', options: [{ correct: true }, { correct: true }, { correct: false }] },
      { type: 'open', solution: 'They say when the broker has the message.' },
    ]);
    expect(said(GIFT)).toEqual([expect.stringMatching(/^33 Left out: this has no answers/)]);
  });

  test.each([
    ['Q {=orders.# ~#.error ~a.#.b ~#}', ['=orders.#', '~#.error', '~a.#.b', '~#']],
    ['Q {=orders.##Yes ~No.#Because}', ['=orders.#', '~No.']],
    ['Q {={durable: true} ~{a=1}}', ['={durable: true}', '~{a=1}']],
    ['Q {=`a ~b #c` ~`{`}', ['=`a ~b #c`', '~`{`']],
    ['Q {\n=prefetch = 1\n~x-max-length=5\n}', ['=prefetch = 1', '~x-max-length=5']],
    ['Q {~a=b~c}', ['~a', '=b', '~c']],
    ['Q { = yes ~ no }', ['=yes', '~no']],
    ['Q {~List<String> =C:\\\\new}', ['~List<String>', '=C:\\new']],
    ['Is {} empty? {=Yes ~No}', ['=Yes', '~No']],
    ['A stray ` here {=a ~b`c}', ['=a', '~b`c']],
  ])('%j keeps its text', (text, options) => expect(optionsIn(text)).toEqual(options));

  test.each(['Q {=4#Well done!}', 'Q {#=4:0#Well done!}'])('in %j the praise is for the right answer alone', (text) => {
    const [question] = read(text).questions;
    expect(question.explanation).toBeUndefined();
    expect(['4', '5'].map((given) => JSON.stringify(verdictOn(question, given)).includes('Well done!'))).toEqual([
      true,
      false,
    ]);
  });

  test('an ordering question is not taken for a short answer', () => {
    const { questions, losses } = read('Sort.{>2 ALL VERTICAL ALL_OR_NOTHING SHOW none\nConnect\nPublish\n}');
    expect(questions).toMatchObject([{ items: [{ text: 'Connect' }, { text: 'Publish' }], partialCredit: false }]);
    expect(losses).toEqual([]);
  });

  test('a file that Moodle wrote is read just as Moodle reads it', () => {
    const [question] = read('// question: 7  name: n\n::n::Q{\n\t=%100%done.#\n}').questions;
    expect(question).toMatchObject({ answers: ['done.'] });
  });

  test.each([
    ['#1..2', 1.5, 0.5],
    ['#0.1..0.3', 0.2, 0.1],
    ['#-5:2', -5, 2],
  ])('{%s} is %d, give or take %d', (key, answer, tolerance) => {
    expect(read(`Q {${key}}`).questions).toMatchObject([{ answer, tolerance }]);
  });

  test.each([
    ['Q {=a\n\n~b}', '3 Left out: a "{" is never closed'],
    ['Q {T}\nR {F}', '3 Left out: this has several sets of answers'],
    ['Q {1:MULTICHOICE:=a~b}', '3 Left out: embedded answers'],
    ['Q {~a ~b}', '3 Left out: no answer is marked as right'],
    ['Q {#1,5}', '3 Left out: "1,5" is not a number'],
    ['Q {=a ~a}', '3 Left out: `text` "a" is used twice'],
    ['Q {=a -> b =c}', '3 Left out: each pair'],
    ['Q {=a*}', '3 A "*" in an answer stands for itself'],
    ['Q {=a =b ~c}', '3 Several options are marked as right'],
    ['Q {~%70%a ~%30%b ~c}', '3 The weights are not kept'],
    ['Q {=a ~%-50%b}', '3 Negative marks'],
    ['Q {=orders.# matches ~b}', '3 The "#" after "orders." starts feedback'],
    ['[html]Q <img src\\="a.png"> {T}', '3 An image cannot be carried over'],
    ['Q {}', '3 An open question needs a worked solution'],
  ])('%j is named by its line', (text, message) => expect(said(`Fine {T}\n\n${text}`)[0]).toContain(message));

  test('any text survives when it is escaped as Moodle escapes it', () => {
    const text = fc.string({ unit: fc.constantFrom(...'ab\\#=~{}: `*."\'é'), minLength: 1 }).map((some) => `x${some}x`);
    const escaped = (some) => some.replace(/[\\#=~{}:]/g, '\\$&');
    const check = (prompt, right, wrong) => {
      const file = `::n::${escaped(prompt)}{\n\t=${escaped(right)}\n\t~${escaped(wrong)}!\n}`;
      expect(read(file).questions).toMatchObject([{ prompt, options: [{ text: right }, { text: `${wrong}!` }] }]);
    };
    fc.assert(fc.property(text, text, text, check), { seed: 1, numRuns: 500 });
  });
});

describe('Aiken', () => {
  test('keeps symbols as text, and the place of "None of the above"', () => {
    expect(read(AIKEN)).toMatchObject({
      format: 'Aiken',
      losses: [],
      questions: [{ shuffle: false }, { options: [{}, { text: '{durable: true}', correct: true }] }],
    });
    expect(optionsIn(AIKEN)).toEqual(['=orders.#', '~orders.*', '~None of the above']);
  });

  test('a broken question costs only itself', () => {
    const text = 'Title\n\nOne?\nA) a\nB) b\nTwo?\nA) a\nB) b\nANSWER: C\nThree?\na. a\nb. b\nAnswer: b';
    expect(said(text).map((loss) => loss.slice(0, 27))).toEqual([
      '1 Left out: this is followe',
      '3 Left out: the options are',
      '6 Left out: the answer "C" ',
    ]);
    expect(optionsIn(text)).toEqual(['~a', '=b']);
  });

  test('an option needs no space after its letter', () => {
    expect(optionsIn('Which,\ne.g.for logs?\nA)fanout\nB.topic\nANSWER:B')).toEqual(['~fanout', '=topic']);
  });

  test('several letters make several right answers', () => {
    expect(optionsIn('Q\nA) a\nB) b\nC) c\nANSWER: A, C')).toEqual(['=a', '~b', '=c']);
    expect(said('Q\nA) a\nB) b\nC) c\nANSWER: A and C')[0]).toContain('Left out');
  });
});

test.each([GIFT, AIKEN])('the way a file was saved changes nothing %#', (text) => {
  const utf16 = Buffer.from(`\uFEFF${text}`, 'utf16le');
  const saved = [`\uFEFF${text.replaceAll('\n', '\r\n')}`, text.replaceAll('\n', '\r'), text.replaceAll('\n', ' \t\n')];
  for (const bytes of [
    ...saved,
    text.replace(/.+/g, '\x1b[32m$&\x1b[0m'),
    text.replaceAll(' ', '\u00a0'),
    utf16,
    Buffer.from(utf16).swap16(),
  ]) {
    expect(read(bytes).questions).toEqual(read(text).questions);
  }
  const windows = Buffer.from(text.replace('’', '\x92'), 'latin1');
  expect(() => importQuiz(windows)).toThrow('is not UTF-8');
  expect(importQuiz(windows, { encoding: 'windows-1252' }).questions).toEqual(read(text).questions);
});

test('whatever is read makes YAML that reads back the same, and the rest gets a message', () => {
  const piece = fc.constantFrom(
    ...'{}=~#:`\\*\n a1',
    '\n\n',
    '::',
    '->',
    '%50%',
    '####',
    '..',
    'T',
    'null',
    '[html]',
    '<p>',
    '\nA) ',
    '\nB) ',
    '\nANSWER: A',
  );
  const body = fc.array(piece, { maxLength: 14 }).map((pieces) => pieces.join(''));
  const check = (before, inside) => expectImportedOrRefused(`Fine {T}\n\nQ${before}{=${inside}}`);
  fc.assert(fc.property(body, body, check), { seed: 1, numRuns: 400 });
});

test.each([GIFT, AIKEN])('so does a sound file after a few slips %#', (sound) => {
  const pieces = [
    ...'{}=~#:`\\\n\t\u2028\x07',
    '\n\n',
    '->',
    '%-50%',
    '..',
    '1e999',
    '[html]<pre>',
    '\nA) ',
    'ANSWER: A,B',
  ];
  fc.assert(fc.property(mutated(sound, pieces), expectImportedOrRefused), { seed: 1, numRuns: 60 });
});

test.each([`${' '.repeat(1e6)}x\u2028y`, `A${',A'.repeat(3.9e6)}`])(
  'an endless ANSWER line is left out %#',
  (answer) => {
    expect(said(`Q\nA) a\nB) b\nANSWER: A\n\nQ\nA) a\nB) b\nANSWER:${answer}`)).toEqual([
      expect.stringMatching(/^6 Left out/),
    ]);
  },
);

test.each([
  ['nothing', ' \n', 'empty'],
  ['a NUL', 'Q {T}\n\nR\0 {F}', 'Line 3 of the file holds a NUL'],
  ['a table', 'name,email', 'neither GIFT'],
  ['half of Moodle’s XML', '<?xml version="1.0"?><quiz><question>', 'cut short'],
  ['too many questions', 'Q {T}\n\n'.repeat(501), 'over 500 questions'],
  ['endless nonsense', '{\n\n'.repeat(100_000), 'Over 1,000 things'],
  ['too many bytes', 'x'.repeat(8_000_001), 'at most 8 MB'],
])('refuses %s', (_, text, message) => expect(() => read(text)).toThrow(message));

test('`warren import` prints a quiz, and names losses on stderr', () => {
  const file = join(tempFolder({ 'week 2.txt': GIFT }), 'week 2.txt');
  const { status, stdout, stderr } = spawnSync(process.execPath, ['bin/warren.mjs', 'import', file, '--strict'], {
    encoding: 'utf8',
  });
  expect(reread(stdout).value).toMatchObject({
    title: 'week 2',
    questions: read(GIFT).questions.map(({ id }) => ({ id })),
  });
  expect(stderr).toContain(`${file}:33 Left out`);
  expect(status).toBe(1);
});
