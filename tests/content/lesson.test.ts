import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseLessonFile } from '@/lib/content/lesson-file.ts';
import { compileLesson, compileLessonFile } from '@/lib/content/mdx/compile.ts';
import { mutated } from '../support/mutations.ts';
import { tempFolder } from '../support/temp-folder.ts';

const HEAD = '---\nid: one\ntitle: One\n---\n';
const compile = (text) => compileLessonFile('lesson.mdx', parseLessonFile('lesson.mdx', text));

describe('a lesson is data', () => {
  test.each([
    ["import x from './secret.js'", 'cannot import or export'],
    ['export const x = 1', 'cannot import or export'],
    ['{1 + 1}', 'cannot hold `{expressions}`'],
    ['Text {word} text', 'cannot hold `{expressions}`'],
    ['<script>alert(1)</script>', '`<script>` is not a component'],
    ['<div>text</div>', '`<div>` is not a component'],
    ['<>text</>', 'is not a component'],
    ['<constructor />', 'is not a component'],
    ['<CodeBlock code="x" />', 'is not a component'],
    ['<Callout.Inner />', 'is not a component'],
    ['<Callout title={globalThis.x}>a</Callout>', 'with literal values'],
    ['<Callout title={["a", x()]}>a</Callout>', 'with literal values'],
    ['<Callout title={`$' + '{x}`}>a</Callout>', 'with literal values'],
    ['<Callout {...props}>a</Callout>', 'with literal values'],
    ['<Callout title={x()} title="a">a</Callout>', 'with literal values'],
    ['<Callout onClick="x">a</Callout>', 'takes only `type="…"` and `title="…"`'],
    ['<Callout __proto__="x">a</Callout>', 'takes only'],
    ['<Callout type="info">a</Callout>', '`type` must be one of: note, tip, warning, danger'],
    ['<Lab />', '`id` is missing'],
    ['<Lab id="a">text</Lab>', 'holds nothing'],
    ['See <Lab id="a" /> here', 'needs lines of its own'],
    ['<Checklist>text</Checklist>', 'holds one list'],
    ['[a](javascript:alert(1))', 'A link must start with'],
    ['[a](JAVA&#x53;CRIPT:alert(1))', 'A link must start with'],
    ['[a](data:text/html,x)', 'A link must start with'],
    ['[a](//example.com)', 'A link must start with'],
    ['[a][b]\n\n[b]: javascript:x\n[b]: https://example.com', 'A link must start with'],
    ['![a](../other/x.png)', "must be a file in the lesson's folder"],
    ['![a](%2e%2e/x.png)', "must be a file in the lesson's folder"],
    ['![a](https://example.com/x.png)', "must be a file in the lesson's folder"],
    ['![a](quiz.yaml)', "must be a file in the lesson's folder"],
    ['![](x.png)', 'Describe this image'],
    ['# Title', 'Start headings at `##`'],
    ['```jss\nx\n```', '`jss` is not a known language'],
    ['```js titel="a"\nx\n```', '`titel` is not known here'],
    ['```mermaid\ngraph LR\n```', '`alt` is missing'],
    ['```output\nx\n```', 'straight after the code'],
    ['<CodeTabs>\n```js\na\n```\n```ts\nb\n```\n</CodeTabs>', 'a name of its own'],
    ['<Callout>\n\nnever closed', 'Expected a closing tag'],
    ['Use {durable: true} here', 'put it in backticks'],
    ['a <3 b', 'put it in backticks'],
  ])('refuses %j at its line', async (body, message) => {
    const { value, problems } = await compile(`${HEAD}\nFine.\n\n${body}\n`);
    expect(value).toBeUndefined();
    expect(problems).toEqual([{ file: 'lesson.mdx', line: 8, message: expect.stringContaining(message) }]);
  });

  test('front matter in JavaScript is not run', async () => {
    const { problems } = await compile('---js\n(globalThis.frontMatterRan = true)\n---\nText\n');
    expect(problems[0].message).toContain('starts with front matter');
    expect(globalThis.frontMatterRan).toBeUndefined();
  });

  test('lists every problem in one go', async () => {
    const { problems } = await compile('---\nid: Not An Id\ntitel: x\n---\n\n{a}\n\n<b>c</b>\n');
    expect(problems.map(({ line }) => line)).toEqual([2, 2, 3, 6, 8]);
  });

  test('any text gives a lesson or a problem on one of its lines', async () => {
    const pieces = [
      '\n',
      '\n\n',
      '<Callout>',
      '</Callout>',
      '<Checklist>',
      '</Checklist>',
      '<CodeTabs>',
      '</CodeTabs>',
    ];
    const piece = fc.constantFrom(...pieces, '```js', '```', '{', '}', '- a', '## b', '[c](#d)', '<', '---', '{/**/}');
    const property = fc.asyncProperty(fc.array(piece, { maxLength: 12 }), async (parts) => {
      const text = HEAD + parts.join('');
      const { value, problems } = await compile(text);
      expect(value === undefined).toBe(problems.length > 0);
      for (const { line } of problems) expect(line >= 4 && line <= text.split('\n').length).toBe(true);
    });
    await fc.assert(property, { seed: 1, numRuns: 60 });
  });
});

test('front matter with a few slips gives its fields or a problem, and the body keeps its lines', () => {
  const sound = '---\nid: one\ntitle: "One: two"\ngoals:\n  - A `b`\nexplains: [ttl]\nchecked: 2026-03-31\n---\nText\n';
  const pieces = [...'\n\t:"[{#-|', '---', '\n---\n', '\n...\n', '&a ', '*a', '!!set ', '? ', '<<: ', '__proto__: '];
  const property = fc.property(mutated(sound, pieces), (text) => {
    const { value, problems, body } = parseLessonFile('lesson.mdx', text);
    const { length } = text.split('\n');
    expect(value === undefined).toBe(problems.length > 0);
    expect(body.split('\n')).toHaveLength(length);
    for (const { line } of problems) expect(line >= 1 && line <= length).toBe(true);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('a prop is read as the literal that it is, and refused if code stands anywhere in it', async () => {
  const literal = fc.string({ unit: fc.constantFrom(...'a "\'`{}<>\\$é') }).map((some) => `x${some}x`);
  const code = fc.constantFrom('a', 'a()', '...[]', '+1', '-"1"', '/a/', '1n', '({})', '[a]', '"a" + "b"', 'a`b`');
  const predict = (items) => `${HEAD}<Predict question="?" options={[${items}]}>\n\`\`\`js\n1\n\`\`\`\n</Predict>`;
  const property = fc.asyncProperty(fc.tuple(literal, literal), code, fc.nat(2), async (options, piece, at) => {
    const items = options.map((text) => JSON.stringify(text));
    expect((await compile(predict(items))).value.programs).toMatchObject([{ options }]);
    const { problems } = await compile(predict(items.toSpliced(at, 0, piece)));
    expect(problems).toMatchObject([{ message: expect.stringContaining('with literal values') }]);
  });
  await fc.assert(property, { seed: 1, numRuns: 15 });
});

test('finds sections, examples and references', async () => {
  const body = [
    'Intro {/* unseen */}',
    '## Quiz',
    '## The `x-expires` argument',
    '```js title="a b.js" mark="1"\nlet a = "{b}";\n```',
    '```output\nprinted\n```',
    '<Lab id={"stale"} />',
  ];
  const { value } = await compile(`${HEAD}${body.join('\n\n')}`);
  expect(value.sections.map(({ id }) => id)).toEqual(['', 'quiz-1', 'the-x-expires-argument']);
  expect(value.examples).toEqual([
    { language: 'js', title: 'a b.js', mark: '1', code: 'let a = "{b}";', output: 'printed', line: 11 },
  ]);
  expect(value.references).toEqual([{ kind: 'lab', target: 'stale', line: 19 }]);
  expect(value.code).not.toContain('unseen');
});

test('a file saved on Windows reads like a clean one', async () => {
  const text = `${HEAD}\n## Café\n\n\`\`\`js\na;\nb;\n\`\`\`\n`;
  const windows = `\uFEFF${text.replaceAll('\n', '\r\n')}`;
  const dir = tempFolder({
    clean: text,
    bom: windows,
    utf16: Buffer.from(windows, 'utf16le'),
    latin1: Buffer.from(text, 'latin1'),
    huge: text + 'a'.repeat(500_000),
  });
  const read = (name) => compileLesson(join(dir, name));
  const { sections, examples } = (await read('clean')).value;
  expect((await read('bom')).value).toMatchObject({ sections, examples });
  expect((await read('utf16')).value).toMatchObject({ sections, examples });
  expect((await read('latin1')).problems).toMatchObject([{ line: 6, message: expect.stringContaining('not UTF-8') }]);
  expect((await read('huge')).problems[0].message).toContain('over 500 kB');
});
