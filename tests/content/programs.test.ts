import { join } from 'node:path';
import { expect, test } from 'vitest';
import { compileLesson } from '../../lib/content/mdx/compile.ts';
import { stepsOf } from '../../lib/grader/example.ts';
import { tempFolder } from '../support/temp-folder.ts';

const fence = (info, code = 'console.log(1);') => `\`\`\`${info}\n${code}\n\`\`\`\n`;
const compile = (body) =>
  compileLesson(join(tempFolder({ 'lesson.mdx': `---\nid: a\ntitle: A\n---\n${body}` }), 'lesson.mdx'));

test('a fence marked run is a program, alone or in tabs, and other fences are not', async () => {
  const { value } = await compile(
    `${fence('js')}\n${fence('ts run')}${fence('output', '1')}\n<CodeTabs>\n${fence('js run title="send.js"')}${fence('python')}</CodeTabs>`,
  );
  expect(value.programs).toEqual([
    { line: 9, output: '1', example: { files: { 'main.ts': 'console.log(1);\n' }, nodes: 1, release: '4.2' } },
    { line: 16, example: { files: { 'send.js': 'console.log(1);\n' }, nodes: 1, release: '4.2' } },
  ]);
});

test('a story becomes steps', async () => {
  const { value } = await compile(
    `<Example nodes={3} story="start a.js x y; kill-node 3; advance 5; rabbitmqctl list_queues; stop a.js">\n${fence('js title="a.js"')}</Example>`,
  );
  expect(stepsOf(value.programs[0].example)).toMatchObject([
    { kind: 'start', name: 'a', program: { entry: 'a.js', args: ['x', 'y'] } },
    { kind: 'kill-node', node: 3 },
    { kind: 'advance', durationMs: 5 },
    { kind: 'rabbitmqctl' },
    { kind: 'stop', name: 'a' },
    { kind: 'wait' },
  ]);
});

test.each([
  [fence('python run'), 'Only JavaScript and TypeScript can be marked'],
  [`<Example>\n${fence('go')}</Example>`, 'needs a block of JavaScript or TypeScript'],
  [`<Example>\n${fence('js')}${fence('js')}</Example>`, 'a file name of its own'],
  [`<Example story="run nope.js">\n${fence('js')}</Example>`, 'needs the title of a code block: main.js'],
  [`<Example story="kill-node 2">\n${fence('js')}</Example>`, 'a node from 1 to 1'],
  [`<Example story="reboot">\n${fence('js')}</Example>`, '"reboot" is not a step'],
  [
    `<Predict question="?" options={['1', '2']}>\n${fence('js')}${fence('output', '1')}</Predict>`,
    'would give the answer away',
  ],
])('a mistake is named at its line: %s', async (body, message) => {
  expect((await compile(body)).problems).toMatchObject([{ line: 5, message: expect.stringContaining(message) }]);
});
