import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fromHtml } from '@/lib/authoring/import/html.ts';
import { fromMarkdown, fromPlain, liftCode, toPlain } from '@/lib/authoring/import/markdown.ts';
import { renderMarkdown } from '@/lib/content/question-text/markdown.ts';

const RUNS = { seed: 1, numRuns: 300 };
const context = { note: () => {}, image: () => undefined };
const escaped = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

test('however its tags are nested or left open, HTML keeps its words and loses its tags', () => {
  const name = fc.constantFrom('p', 'b', 'i', 'pre', 'code', 'ul', 'li', 'table', 'tr', 'td', 'br', 'a', 'math');
  const tag = fc.tuple(fc.constantFrom('<', '</'), name, fc.constantFrom('>', '/>', ' href="x">'));
  const property = fc.property(fc.array(tag, { maxLength: 20 }), (tags) => {
    const text = fromHtml(tags.map((parts, at) => `${parts.join('')} ${at} `).join(''), context);
    expect((text.match(/\d+/g) ?? []).map(Number).sort((a, b) => a - b)).toEqual([...tags.keys()]);
    expect(text).not.toMatch(/[<>]/);
  });
  fc.assert(property, RUNS);
});

test('code comes through HTML and Markdown as it was written', () => {
  const codes = fc.string({ unit: fc.constantFrom(...'a <>&;\n\t"é$\\(') }).map((some) => `x${some}x`);
  const property = fc.property(codes, (code) => {
    const expected = { prompt: 'Why?', code: `${code}\n`, language: 'js' };
    expect(
      liftCode(fromHtml(`<p>Why?</p><pre><code class="language-js">${escaped(code)}</code></pre>`, context)),
    ).toEqual(expected);
    expect(liftCode(fromMarkdown(`Why?\n\`\`\`js\n${code}\n\`\`\``, context))).toEqual(expected);
  });
  fc.assert(property, RUNS);
});

test('signs in text are shown as they were written, and plain text stays plain', async () => {
  const texts = fc.string({ unit: fc.constantFrom(...'a1.*_`[]!#$|~<>&-+') }).filter((text) => !text.includes('$$'));
  const property = fc.asyncProperty(texts, texts, async (one, other) => {
    const { plain } = await renderMarkdown(
      fromHtml(`<p>${escaped(one)}</p><p>${escaped(other)} <b>x</b></p>`, context),
    );
    expect(plain).toBe(`${one} ${other} x`.trim().replace('  ', ' '));
    expect(toPlain(fromPlain(one, context.note))).toBe(one);
  });
  await fc.assert(property, RUNS);
});

test.each([
  ['<b>Note: </b>it is <i>not</i> so', '**Note**: it is *not* so'],
  ['<ol><li>One<ul><li>a</li><li>b</li></ul></li><li>Two</li></ol>', '1. One\n\n   - a\n   - b\n2. Two'],
  ['2<sup>10</sup>, H<sub>2</sub>O, 2<sup>k+1</sup>', '2¹⁰, H₂O, 2^(k+1)'],
  ['<a href="https://example.org/a (b)">Docs</a>', '[Docs](https://example.org/a%20%28b%29)'],
  ['\\( a <br> + b \\)', '$$a + b$$'],
  ['<img src="/equation_images/x" data-equation-content="x^2">', '$$x^2$$'],
  ['<math><mi>x</mi><annotation encoding="application/x-tex">x_1</annotation></math>', '$$x_1$$'],
  ['\\(\\nonsense\\)', '`\\nonsense`'],
  ['<code>a`b</code>', '`` a`b ``'],
])('%s', (html, markdown) => expect(fromHtml(html, context)).toBe(markdown));
