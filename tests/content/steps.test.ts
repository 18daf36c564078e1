import { describe, expect, test } from 'vitest';
import { bundleBody } from '@/lib/content/mdx/bundle.ts';
import { setupLineCount } from '@/lib/content/setup-lines.ts';

const screens = (count) => 'A line of text.\n\n'.repeat(Math.round((count * 700) / 45));
const RUN = '```js run\nconsole.log(1);\n```\n\n';
const part = (title, size, activity = '') => `## ${title}\n\n${screens(size)}${activity}`;
const lab = (id) => `<Lab id="${id}" />\n\n`;

test.each([
  ['an empty lesson has no steps', '', []],
  ['short sections share a step', part('A', 0.3, RUN) + part('B', 0.3, RUN), []],
  ['a third screen starts a step', part('A', 1, RUN) + part('B', 1, RUN), ['b']],
  ['text waits for something to do', part('A', 1.2) + part('B', 1, RUN), []],
  ['text alone is still split', part('A', 2) + part('B', 2) + part('C', 2), ['b', 'c']],
  ['closing words join the step before', part('A', 1.4, RUN) + part('B', 0.8), []],
  ['a heading keeps its subheading', `${part('A', 1.7, RUN)}## B\n\n#${part('C', 3, RUN)}`, ['b']],
  ['a lab stays with its introduction', part('A', 2, lab('x')), []],
  ['a lab leaves a full step', part('A', 1, RUN + lab('x') + lab('y')), ['lab-x', 'lab-y']],
  ['the quiz starts a step', `${part('A', 0.1)}<Quiz />\n\n${part('B', 0.2)}`, ['quiz']],
  ['a comment makes no step', '{/* Note */}\n\n<Quiz />', []],
  ['a component is never cut', `<Callout>\n${part('A', 2)}${part('B', 2)}</Callout>`, []],
])('%s', async (_, body, laterSteps) => {
  const { findings, faults } = await bundleBody(body);
  expect(faults).toEqual([]);
  expect(findings.steps.map(({ anchor }) => anchor)).toEqual(body ? ['lesson-start', ...laterSteps] : []);
});

describe('connection setup', () => {
  const NODE = "import amqp from 'amqplib';\n\nconst connection = await amqp.connect('amqp://localhost');\n";
  const CHANNEL = 'const channel = await connection.createChannel();\n';
  const PYTHON = "import pika\nconnection = pika.BlockingConnection(pika.URLParameters('amqp://localhost'))\n";
  const GO = 'conn, err := amqp.Dial(url)\nif err != nil {\n\treturn err\n}\nch, err := conn.Channel()\nmust(err)\n';
  const JAVA =
    'var factory = new ConnectionFactory();\nfactory.setUri(url);\nvar connection = factory.newConnection();\n';

  test.each([
    ['js', NODE + CHANNEL],
    ['python', `${PYTHON}channel = connection.channel()\n\n`],
    ['go', GO],
    ['java', JAVA],
  ])('is folded in %s', (language, setup) => {
    expect(setupLineCount(`${setup}work()`, language)).toBe(setup.split('\n').length - 1);
  });

  test.each([
    ['a marked line', `${NODE}${CHANNEL}work()`, '4-5', 3],
    ['a comment', `${NODE.replace("host');", "host'); // node 2")}${CHANNEL}work()`, '', 0],
    ['confirm mode', `${NODE}${CHANNEL.replace('create', 'createConfirm')}work()`, '', 3],
    ['options', `${NODE.replace("host'", "host', { recovery: true }")}work()`, '', 0],
    ['options in the address', `${NODE.replace('host', 'host?heartbeat=5')}work()`, '', 0],
    ['a block that only connects', NODE + CHANNEL, '', 0],
  ])('leaves %s in view', (_, code, mark, count) => {
    expect(setupLineCount(code, 'js', mark)).toBe(count);
  });
});
