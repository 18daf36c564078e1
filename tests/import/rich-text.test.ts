import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fromHtml, fromMarkdown } from '@/lib/authoring/import/rich-text.ts';

const RUNS = { seed: 1, numRuns: 300 };
const ignore = () => {};

test('however its tags are nested or left open, HTML keeps its words in order and loses its tags', () => {
  const name = fc.constantFrom('p', 'b', 'pre', 'code', 'ul', 'li', 'table', 'td', 'br', 'sup', 'a', 'math');
  const tag = fc.tuple(fc.constantFrom('<', '</'), name, fc.constantFrom('>', '/>', ' href="x">'));
  const property = fc.property(fc.array(tag, { maxLength: 20 }), (tags) => {
    const { text } = fromHtml(tags.map((parts, at) => `${parts.join('')} ${at} `).join(''), ignore);
    expect(text.match(/\d+/g)?.map(Number) ?? []).toEqual([...tags.keys()]);
    expect(text).not.toMatch(/[<>]/);
  });
  fc.assert(property, RUNS);
});

test('code comes through HTML and Markdown as it was written', () => {
  const codes = fc.string({ unit: fc.constantFrom(...'a <>&;\n\t"é') }).map((some) => `x${some}x`);
  const property = fc.property(codes, (code) => {
    const escaped = code.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
    const expected = { text: 'Why?', code: `${code}\n` };
    expect(fromHtml(`<p>Why?</p><pre><code>${escaped}</code></pre>`, ignore, true)).toEqual(expected);
    expect(fromMarkdown(`Why?\n\`\`\`js\n${code}\n\`\`\``, ignore, true)).toEqual({ ...expected, language: 'js' });
  });
  fc.assert(property, RUNS);
});
