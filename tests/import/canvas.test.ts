import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { importQuiz } from '@/lib/authoring/import/import-quiz.ts';
import { quizYaml } from '@/lib/authoring/import/quiz-yaml.ts';
import { PNG } from '../studio/png.ts';
import { mutated } from '../support/mutations.ts';
import { expectImportedOrRefused, reread } from './support.ts';

const escaped = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
const material = (text, type = 'plain') =>
  `<material><mattext texttype="text/${type}">${escaped(text)}</mattext></material>`;
const field = (label, entry) =>
  `<qtimetadatafield><fieldlabel>${label}</fieldlabel><fieldentry>${entry}</fieldentry></qtimetadatafield>`;
const list = (texts, ident = 'response1', label = '') =>
  `<response_lid ident="${ident}">${label && material(label)}<render_choice>${texts.map((text, at) => `<response_label ident="${at}">${material(text)}</response_label>`).join('')}</render_choice></response_lid>`;
const is = (value, ident = 'response1') => `<varequal respident="${ident}">${value}</varequal>`;
const scores = (test, more = '') =>
  `<respcondition><conditionvar>${test}</conditionvar><setvar varname="SCORE">100</setvar>${more}</respcondition>`;
const TYPED =
  '<response_str ident="response1"><render_fib><response_label ident="answer1"/></render_fib></response_str>';

/** One line each, so that lines are easy to count. */
function item(type, { prompt = `<p>${type}</p>`, input = TYPED, key = '', replies = {} } = {}) {
  const feedback = Object.entries(replies).map(
    ([ident, text]) => `<itemfeedback ident="${ident}"><flow_mat>${material(text)}</flow_mat></itemfeedback>`,
  );
  const meta = field('question_type', `${type}_question`) + field('points_possible', '2.0');
  return `<item ident="${type}" title="Question"><itemmetadata><qtimetadata>${meta}</qtimetadata></itemmetadata><presentation>${material(prompt, 'html')}${input}</presentation><resprocessing>${key}</resprocessing>${feedback.join('')}</item>`;
}

const document = (body) => `<?xml version="1.0"?>\n<questestinterop>${body}</questestinterop>`;
const quiz = (title, ...lines) =>
  document(
    `<assessment ident="${title}" title="${title}"><section ident="root_section">\n${lines.join('\n')}</section></assessment>`,
  );
const group = (selection, ...items) =>
  `<section title="Warm up"><selection_ordering><selection>${selection}<selection_extension><points_per_item>3</points_per_item></selection_extension></selection></selection_ordering>${items.join('')}</section>`;
const zip = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(String(text))])));

const trueFalse = item('true_false', {
  input: list(['True', 'False']),
  key: scores(is(1)),
  replies: { '0_fb': 'No.' },
});
const short = item('short_answer', {
  key: scores(is('orders.#') + is('#')),
  replies: { general_incorrect_fb: 'A hash.' },
});
const EVERY_TYPE = quiz(
  'Midterm',
  item('multiple_choice', {
    prompt:
      '<div><p>What does <code>{durable: true}</code>&nbsp;keep?</p><pre>if (a &lt; b) {<br>  go();<br>}</pre><script>x()</script></div>',
    input: list(['<none>', 'The queue']),
    key: scores(is(1)),
    replies: { '0_fb': 'It keeps something.', general_fb: 'Only the queue.' },
  }),
  trueFalse,
  item('multiple_answers', {
    input: list(['a', 'b', 'c']),
    key: scores(`<and>${is(0)}<not>${is(1)}</not>${is(2)}</and>`),
  }),
  short,
  item('numerical', {
    key:
      scores(`<or>${is('4.2')}<and><vargte>4.1</vargte><varlte>4.3</varlte></and></or>`) +
      scores('<vargt>9</vargt><varlte>11</varlte>'),
  }),
  item('matching', {
    input: list(['404', '405', '406'], 'response_7', 'Missing') + list(['404', '405', '406'], 'response_8', 'Differs'),
    key: scores(is(0, 'response_7')) + scores(is(2, 'response_8')),
    replies: { '8_fb': 'It exists.' },
  }),
  item('essay', { replies: { general_fb: 'Mention confirms.' } }),
  item('multiple_dropdowns', {
    prompt: '<img src="a.png" alt="A queue"> is [kind]',
    input: list(['x', 'y'], 'response_kind', 'kind'),
    key: scores(is(1, 'response_kind')),
  }),
  item('calculated'),
  item('file_upload'),
  item('fill_in_multiple_blanks', { input: list(['x'], 'response_a', 'a') + list(['y'], 'response_b', 'b') }),
);

test('every type with an equivalent comes through, and the others are named by file and line', () => {
  const { title, questions, pools, losses } = importQuiz(
    zip({ 'imsmanifest.xml': '<manifest/>', 'g1/g1.xml': EVERY_TYPE }),
  );
  expect(title).toBe('Midterm');
  expect(questions).toMatchObject([
    {
      prompt: 'What does `{durable: true}` keep?',
      code: 'if (a < b) {\n  go();\n}\n',
      points: 2,
      options: [{ text: '<none>', feedback: 'It keeps something.' }, { correct: true }],
      explanation: 'Only the queue.',
    },
    { type: 'true-false', answer: false, feedback: { true: 'No.' } },
    { type: 'multiple', options: [{ correct: true }, { correct: false }, { correct: true }] },
    { answers: ['orders.#', '#'], feedback: 'A hash.' },
    { answer: 4.2, tolerance: 0.1, mistakes: [{ answer: 10, tolerance: 1, credit: 1 }] },
    {
      items: [
        { text: 'Missing', match: 'a' },
        { match: 'b', feedback: 'It exists.' },
      ],
      options: [{ text: '404' }, { text: '406' }, { text: '405' }],
    },
    { type: 'open', solution: 'Mention confirms.' },
    { type: 'single', prompt: '[A queue] is [kind]', options: [{}, { correct: true }] },
  ]);
  expect(losses.map(({ file, line, isSkipped }) => `${file}:${line} ${isSkipped}`)).toEqual(
    ['5 false', '10 false', '11 true', '12 true', '13 true'].map((end) => `g1/g1.xml:${end}`),
  );
  const yaml = quizYaml({ title, questions, pools });
  expect(reread(yaml).value.questions).toEqual(questions);
});

const only = (...items) => importQuiz(strToU8(quiz('Q', ...items)));
const worth = (score, test) => scores(test).replace('>100<', `>${score}<`);

test('an answer keeps its share of the points, whatever the file counts in', () => {
  const key = worth(10, is(0)) + worth(5, is(1));
  expect(
    only(item('multiple_choice', { input: list(['a', 'b', 'c']), key }), item('short_answer', { key })),
  ).toMatchObject({
    losses: [],
    questions: [
      { options: [{ correct: true }, { credit: 0.5 }, {}] },
      { answers: ['0'], mistakes: [{ answer: '1', credit: 0.5 }] },
    ],
  });
});

test('several blanks are left out, and never become one', () => {
  const blanks = item('short_answer', {
    input: TYPED + TYPED.replace('response1', 'two'),
    key: scores(is('a') + is('b', 'two')),
  });
  expect(only(blanks)).toMatchObject({
    questions: [],
    losses: [{ message: expect.stringContaining('several blanks') }],
  });
});

test('blank rows, repeated rows and unescaped HTML lose no question', () => {
  const options = ['', '404', '406'];
  const { questions, losses } = only(
    item('multiple_choice', { input: list(['', 'a', '', 'b']), key: scores(is(3)), prompt: 'X' }).replace(
      '>X<',
      '><p>Is 1 &lt; <b>2</b>?</p><',
    ),
    item('matching', {
      input: ['', 'Missing', 'Missing', 'Differs'].map((label, at) => list(options, `r${at}`, label)).join(''),
      key: [0, 1, 1, 2].map((option, at) => scores(is(option, `r${at}`))).join(''),
    }),
  );
  expect(questions).toMatchObject([
    { prompt: 'Is 1 < **2**?', options: [{ text: 'a' }, { text: 'b', correct: true }] },
    { items: [{ text: 'Missing', match: 'a' }, { match: 'b' }], options: [{ text: '404' }, { text: '406' }] },
  ]);
  expect(losses.map(({ message }) => message)).toEqual([
    expect.stringMatching(/^Empty items/),
    expect.stringMatching(/^Repeated/),
  ]);
});

test('images come from the archive or from the text itself, and the comment for a right answer is praise', () => {
  const prompt = '<img src="%24IMS-CC-FILEBASE%24/Quiz%20Files/a.png?canvas_download=1" alt="A dot">';
  const inline = `<material><matimage embedded="base64">${PNG.toString('base64')}</matimage></material>`;
  const xml = quiz(
    'Q',
    item('short_answer', { prompt, input: inline + TYPED, key: scores(is('a')), replies: { correct_fb: 'Yes!' } }),
  );
  const { questions, images, losses } = importQuiz(
    zipSync({ 'g/g.xml': strToU8(xml), 'web_resources/Quiz Files/a.png': PNG }),
  );
  const address = `(images/${images[0].name})`;
  expect([images.length, losses]).toEqual([1, []]);
  expect(questions).toMatchObject([
    { format: 'markdown', prompt: `![A dot]${address}\n\n![]${address}`, praise: 'Yes!' },
  ]);
});

test('a group becomes a pool, from its own questions or from a bank in the export', () => {
  const two = '<selection_number>2</selection_number>';
  const { questions, pools, losses } = importQuiz(
    zip({
      'Q/assessment_qti.xml': quiz('Q', trueFalse),
      'non_cc_assessments/Q.xml.qti': quiz(
        'Q',
        group(two, trueFalse, item('calculated')),
        group(`<sourcebank_ref>b</sourcebank_ref><selection_number>1</selection_number>`),
        group(`<sourcebank_ref>elsewhere</sourcebank_ref>${two}`),
      ),
      'non_cc_assessments/b.xml.qti': document(`<objectbank ident="b">${short}</objectbank>`),
    }),
  );
  expect(questions.map(({ type, pool, points }) => [type, pool, points])).toEqual([
    ['true-false', 'warm-up', 3],
    ['text', 'warm-up-2', 3],
  ]);
  expect(pools).toEqual([
    { id: 'warm-up', draw: 1 },
    { id: 'warm-up-2', draw: 1 },
  ]);
  expect(losses.map(({ message }) => message).join()).toMatch(/formula.*now draws 1.*bank that is not in this export/);
});

test('one quiz of several can be chosen', () => {
  const both = zip({ 'a.xml': quiz('One', trueFalse), 'b.xml': quiz('Two', short) });
  expect(importQuiz(both).questions).toHaveLength(2);
  expect(importQuiz(both, { only: 'two' }).questions).toMatchObject([{ type: 'text' }]);
  expect(() => importQuiz(both, { only: 'Three' })).toThrow('There are: "One", "Two".');
});

test('an entity that the file declares is not expanded', () => {
  const xml = quiz('Q', trueFalse.replace('No.', '&e;')).replace('\n', '<!DOCTYPE q [<!ENTITY e "expanded">]>');
  expect(importQuiz(strToU8(xml)).questions).toMatchObject([{ feedback: { true: '&e;' } }]);
});

function drawingOften() {
  const groups = group('<sourcebank_ref>b</sourcebank_ref><selection_number>1</selection_number>').repeat(21);
  return document(`<objectbank ident="b">${short}${' '.repeat(1e6)}</objectbank><assessment>${groups}</assessment>`);
}

test('feedback that an answer refers to many times is given once', () => {
  const key = scores(is(4), '<displayfeedback linkrefid="four"/>'.repeat(5000));
  const xml = quiz('Q', item('numerical', { key, replies: { four: 'Just so.' } }));
  expect(importQuiz(strToU8(xml)).questions).toMatchObject([{ answer: 4, praise: 'Just so.' }]);
});

test.each([
  ['an archive that unpacks too far', () => zip({ 'a.xml': ' '.repeat(20_100_000) }), 'unpacks to over 20 MB'],
  ['half an archive', () => zip({ 'a.xml': EVERY_TYPE }).subarray(0, 300), 'damaged'],
  ['half a file', () => strToU8(EVERY_TYPE.slice(0, 3000)), 'cut short'],
  ['endless nesting', () => strToU8(document('<a>'.repeat(50_000))), 'nested too deeply'],
  ['one large bank under many groups', () => strToU8(drawingOften()), 'draw on over 20 MB'],
  ['QTI 2', () => zip({ 'a.xml': '<assessmentItem/>' }), 'is QTI 2 or 3'],
  ['a Word document', () => zip({ 'word/document.xml': '<w/>' }), 'Word document'],
])('refuses %s', (_, bytes, message) => expect(() => importQuiz(bytes())).toThrow(message));

test('XML with a few slips gives questions that read back the same, or a message', () => {
  const sound = EVERY_TYPE.replace('</section>', `${group('<selection_number>1</selection_number>', short)}</section>`);
  const pieces = [...'<>"&\n', '</item>', '<item>', '<not>', '<![CDATA[', '<!--', '&lt;pre>', '&#0;', '-1', '1e999'];
  fc.assert(fc.property(mutated(sound, pieces), expectImportedOrRefused), { seed: 1, numRuns: 60 });
});

test('an archive or its XML with a piece missing gives questions or a message', () => {
  const sound = fc.constantFrom(zip({ 'a.xml': EVERY_TYPE }), strToU8(EVERY_TYPE));
  const check = (whole, at, length) => {
    const start = at % whole.length;
    expectImportedOrRefused(Buffer.concat([whole.subarray(0, start), whole.subarray(start + length)]));
  };
  fc.assert(fc.property(sound, fc.nat(), fc.nat(300), check), { seed: 1, numRuns: 200 });
});
