import { join } from 'node:path';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { highlight } from '@/lib/content/highlight.ts';
import { compileLesson, diagramProblems } from '@/lib/content/mdx/compile.ts';
import { contentThread } from '@/lib/content/threads/threads.ts';
import { parseYaml, readYamlAhead } from '@/lib/content/yaml.ts';
import { OVER_LIMIT } from '@/lib/hosts/pool/job-thread.ts';
import { tempFolder } from '../support/temp-folder.ts';

const lessonOf = (body) => join(tempFolder({ 'lesson.mdx': `---\nid: a\ntitle: A\n---\n${body}` }), 'lesson.mdx');
const diagram = (source) => `\`\`\`mermaid alt="A picture"\n${source}\n\`\`\`\n`;
const lines = (count, line) => Array.from({ length: count }, (_, at) => line(at)).join('\n');

test('a job over its limit is stopped, and the next one gets a new thread', async () => {
  const thread = contentThread('drafts');
  const slow = thread.run('bundleBody', [lines(8000, (at) => `- item *${at}*`)], { withinMs: 50 });
  const next = thread.run('readYamlTree', ['a: 1'], { withinMs: 10_000 });
  expect(await slow).toBe(OVER_LIMIT);
  expect(await next).toMatchObject({ data: { a: 1 } });
});

test('YAML that was read ahead gives the same values and lines, to every schema that asks', async () => {
  const text = 'title: &t 4.20\nagain: *t\nlist:\n  - 1.10\n  - true\n';
  const asText = z.object({ title: z.string(), again: z.string(), list: z.array(z.string()) });
  await readYamlAhead(text);
  const parsed = parseYaml('a.yaml', text, asText);
  expect(parsed.value).toEqual({ title: '4.20', again: '4.20', list: ['1.10', 'true'] });
  expect([parsed.lineOf('list', 1), parsed.lineOf('list', 7), parsed.lineOf('other')]).toEqual([5, 3, 1]);
  expect(parseYaml('a.yaml', text, z.object({ title: z.number() })).value).toEqual({ title: 4.2 });
});

test('a repeated key is named, and 20,000 unknown keys are counted', async () => {
  const read = (text) => parseYaml('a.yaml', text, z.strictObject({})).problems;
  expect(read('a: 1\nb: 2\na: 3')).toMatchObject([{ line: 3, message: expect.stringContaining('`a` is given twice') }]);
  const problems = read(lines(20_000, (at) => `key${at}: 1`));
  expect(problems).toHaveLength(101);
  expect(problems[100]).toMatchObject({ line: 101, message: expect.stringContaining('19900 more problems') });
});

test('very long code is shown whole, without colours', async () => {
  const html = await highlight(`${lines(8000, (at) => `const a${at} = 1;`)}<b>`, 'js');
  expect(html).toContain('const a7999 = 1;&#x3C;b>');
  expect(await highlight('const a = 1;', 'js')).toContain('--code-token-keyword');
});

test.each([
  ['flowchart LR\n  a --> b\n  b -> -> c', 8, 'links are written like'],
  ['sequenceDiagram\n  A sends to B', 7, 'Expected an arrow'],
  ['flowchat LR\n  a --> b', 6, 'must name a kind'],
  ['', 6, 'must name a kind'],
])('a broken diagram fails the check, while its lesson still opens: %j', async (source, line, words) => {
  const file = lessonOf(diagram(source));
  expect(await diagramProblems(file)).toEqual([{ file, line, message: expect.stringContaining(words) }]);
  expect((await compileLesson(file)).value).toBeDefined();
});

test('sound diagrams of the common kinds pass', async () => {
  const sources = [
    '---\ntitle: Routing\n---\nflowchart LR\n  subgraph s [Broker]\n  a["x <b>y</b>"] -->|key| b[(q)]\n  end\n  click a "https://example.org"\n  style a fill:#fff',
    'sequenceDiagram\n  box rgb(1,2,3) Ours\n  participant A\n  end\n  box Aqua Theirs\n  participant B\n  end\n  A->>B: publish\n  Note over A: waits',
    'stateDiagram-v2\n  [*] --> Ready\n  Ready --> Unacked: deliver',
    'classDiagram\n  Queue <|-- Stream\n  Queue : +int depth',
    'erDiagram\n  QUEUE ||--o{ MESSAGE : holds',
    'gantt\n  dateFormat YYYY-MM-DD\n  section A\n  Task :a1, 2026-01-01, 3d',
    'pie title Share\n  "a" : 1',
    'mindmap\n  root\n    leaf',
    'timeline\n  2007 : AMQP',
    'gitGraph\n  commit',
    'xychart-beta\n  x-axis [a, b]\n  bar [1, 2]',
    'block-beta\n  a b',
    'architecture-beta\n  service db(database)[Store]',
  ];
  expect(await diagramProblems(lessonOf(sources.map(diagram).join('\n')))).toEqual([]);
});
