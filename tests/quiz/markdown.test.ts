import fc from 'fast-check';
import { Parser } from 'htmlparser2';
import { expect, test } from 'vitest';
import { bundleBody } from '@/lib/content/mdx/bundle.ts';
import { renderMarkdown } from '@/lib/content/question-text/markdown.ts';
import { renderAnswer, renderQuestion, renderReview, textFault } from '@/lib/content/question-text/render.ts';
import { escapeMarkdown } from '@/lib/quiz/markdown-escape.ts';
import { drawExample } from '@/lib/quiz/paper.ts';
import { publicQuestion } from '@/lib/quiz/public-question.ts';
import { reviewQuestion } from '@/lib/quiz/review.ts';
import { questionSchema } from '@/lib/quiz/schema.ts';
import { withoutMarkdown } from '@/lib/quiz/text.ts';

function partsOf(html) {
  const parts = { text: '', tags: [], attributes: [] };
  const parser = new Parser({
    ontext(text) {
      parts.text += text;
    },
    onopentagname: (name) => void parts.tags.push(name),
    onattribute: (name, value) => void parts.attributes.push(`${name}=${value}`),
  });
  parser.end(html);
  return parts;
}

const asked = (fields) => drawExample(questionSchema.parse({ id: 'q', prompt: 'Why?', ...fields }));

const EVERYDAY = [
  ...[
    'orders.*',
    '*.eu.*',
    '*.orange.* and *.*.rabbit',
    'a.*.b or c.*.d',
    "'*' or '*'",
    '*',
    '**',
    '2*3*4',
    '2**3 + 4**5',
  ],
  ...[
    '#',
    '# matches all',
    'lazy.#',
    'a_b_c',
    '<queue>',
    '<b>x</b>',
    '<https://a.example>',
    '&amp;',
    '1. First',
    '- 1',
  ],
  ...['> 5', '---', '[1]', '[a]: b', '$5 and $10', '$HOME/$USER', '$$', '$$ or $$$', 'C:\\temp', '~5 or ~10'],
];

test.each(EVERYDAY)('%s is text even in Markdown', async (text) => {
  expect(partsOf((await renderMarkdown(text)).html)).toEqual({ text, tags: [], attributes: [] });
});

test('a question that does not ask for Markdown is sent as it was written', async () => {
  const prompt = '**a** *b* $$c$$ ![d](e)\n\n1. f\n2. g';
  const options = EVERYDAY.map((text, index) => ({ id: `o${index}`, text, correct: index === 0, feedback: prompt }));
  const review = reviewQuestion(asked({ type: 'single', prompt, options, explanation: prompt }), 'o1');
  expect(await renderReview(review)).toEqual(review);
});

test.each([
  ['**bold** *and this.* _too_', ['strong', 'em', 'em']],
  ['*`code`* and un**believ**able', ['em', 'code', 'strong']],
  ['Steps:\n1. one\n2. two', ['p', 'ol', 'li', 'li']],
  ['# no heading\n\n    no code\n\n<div>\nno HTML\n</div>', ['p', 'p', 'p']],
  ['| a |\n|---|\n| b |', ['div', 'table', 'thead', 'tr', 'th', 'tbody', 'tr', 'td']],
  ['`$$x$$`', ['code']],
])('%j has the elements %j', async (text, tags) => {
  expect(partsOf((await renderMarkdown(text)).html).tags).toEqual(tags);
});

test('code is coloured, and maths is displayed when it has a line to itself', async () => {
  expect((await renderMarkdown('```js\nconst a = "<b>";\n```')).html).toMatch(/--code-token-keyword.*&#x3C;b>/);
  const displayed = async (text) => (await renderMarkdown(text)).html.includes('katex-display');
  expect(await Promise.all(['So $$a_1 * b_1 * c$$ is it', 'So:\n$$x$$', 'So:\n$$\na\n- b\n$$'].map(displayed))).toEqual(
    [false, true, true],
  );
  expect(await renderMarkdown('$$a_1 * b$$')).toMatchObject({ hasMaths: true, plain: 'a_1 * b', faults: [] });
});

test.each([
  ['$$\\frac{1}$$', 'cannot be shown'],
  ['$$\\def\\a{x}\\a$$', 'cannot define commands'],
  ['$$\\begin{align at}{999999999}x\\end{align at}$$', 'alignat'],
  [`$$${'x'.repeat(2001)}$$`, '2,000 characters'],
  ['![a](https://elsewhere.example/a.png)', 'There is no image'],
  ['x'.repeat(20_001), '20,000 characters'],
  ['$$a^b$$ '.repeat(2000), 'too much'],
])('an author is told what cannot be shown (%#)', async (explanation, message) => {
  const fault = await textFault(asked({ type: 'true-false', answer: true, format: 'markdown', explanation }));
  expect(fault).toEqual({ field: 'explanation', message: expect.stringContaining(message) });
});

const PIECES = [
  ...'*_`[]()!<>$\\|~#-+&"\n a1.',
  ...[
    '$$',
    '```',
    '\n\n',
    '<script>',
    '<img src=x onerror=y>',
    '](javascript:x)',
    '](data:text/html,x)',
    '\\href{javascript:x}{y}',
  ],
];
const texts = fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 30 });
const RUNS = { seed: 1, numRuns: 400 };

test('no text becomes a script, a handler or an image from elsewhere', () =>
  fc.assert(
    fc.asyncProperty(texts, async (text) => {
      const { tags, attributes } = partsOf((await renderMarkdown(`[a${text}`)).html);
      expect(tags.filter((tag) => ['script', 'img'].includes(tag))).toEqual([]);
      expect(attributes.filter((one) => /^(on|src|href=(javascript|data):)/.test(one))).toEqual([]);
    }),
    RUNS,
  ));

test('any text that is escaped reads as it did', () =>
  fc.assert(
    fc.asyncProperty(texts, async (text) => {
      const spaced = (words) => words.replace(/\s+/g, ' ').trim();
      expect(spaced(partsOf((await renderMarkdown(escapeMarkdown(text))).html).text)).toBe(spaced(text));
    }),
    RUNS,
  ));

test('every text is rendered once for everyone, but what a student types or a program prints is not', async () => {
  const options = ['**a**', '$$b$$'].map((text, at) => ({ id: `o${at}`, text, correct: at === 0, feedback: '*why*' }));
  const question = asked({ type: 'single', format: 'markdown', prompt: '*Which?*', options, explanation: '*So.*' });
  const review = await renderReview(reviewQuestion(question, 'o1'));
  expect(review).toMatchObject({
    question: {
      prompt: { html: '<em>Which?</em>' },
      options: [{ text: { plain: 'a' } }, { text: { styles: expect.stringMatching(/katex\.css$/) } }],
    },
    verdict: { feedback: [{ text: { html: '<em>why</em>' } }] },
    explanation: { html: '<em>So.</em>' },
  });
  expect((await renderQuestion(publicQuestion(question))).prompt).toBe(review.question.prompt);
  expect(await renderAnswer(question, 'o0')).toMatchObject({ html: '<strong>a</strong>' });
  expect(await renderAnswer(asked({ type: 'text', format: 'markdown', answers: ['a'] }), '**a**')).toBe('**a**');
  expect((await renderQuestion({ ...publicQuestion(question), type: 'predict' })).options[0].text).toBe('**a**');
});

test('a list shows the words of Markdown', () => {
  const text = 'Is **{{this}}** `a*b*`, $$x^2$$ or *.eu.*?\n\n![A queue](images/a.png) \\$5';
  expect(withoutMarkdown(text)).toBe('Is {{this}} `a*b*`, x^2 or *.eu.*? [A queue] $5');
});

test('a lesson has maths between double dollars, and any other dollar is text', async () => {
  const formulas = async (body) => (await bundleBody(body)).code.match(/katex-display|katex-mathml/g) ?? [];
  expect(await formulas('It costs $5 and $10, or `$$x$$`.\n\n$$ is the shell’s id.\n\nSo is \\$\\$.\n')).toEqual([]);
  expect(await formulas('So $$\\frac{a}{b} < c$$ holds.\n')).toEqual(['katex-mathml']);
  for (const body of ['$$x$$\n', 'So:\n\n$$\n{a}\n- b\n$$\n', '- So:\n\n  $$\n  a\n  $$\n']) {
    expect(await formulas(body)).toEqual(['katex-display', 'katex-mathml']);
  }
  expect((await bundleBody('A.\n\n$$\\nope$$\n')).faults).toEqual([
    { line: 3, message: expect.stringContaining('\\nope') },
  ]);
  expect((await bundleBody('<Maths html="<script>" />\n')).faults[0].message).toContain('is not a component');
});
