// What the Insert menu offers. A test checks that each is sound as it stands.
const fence = (head: string, body: string) => `\`\`\`${head}\n${body}\n\`\`\``;

const program = (count: string, ending: string) => `import amqp from 'amqplib';

const connection = await amqp.connect('amqp://localhost');
const channel = await connection.createConfirmChannel();
await channel.assertQueue('jobs', { maxLength: 3 });
for (let n = 1; n <= ${count}; n++) channel.sendToQueue('jobs', Buffer.from(\`job \${n}\`));
await channel.waitForConfirms();
${ending}
await connection.close();`;

const COUNT = "console.log((await channel.checkQueue('jobs')).messageCount, 'waiting');";
const FIRST = "console.log(String((await channel.get('jobs')).content));";

export const LESSON_SNIPPETS: Record<string, string> = {
  'Runnable example': `${fence('js run', program('2', COUNT))}\n\n${fence('output', '2 waiting')}`,
  Prediction: `<Predict question="What is printed?" options={['3 waiting', '5 waiting']} why="The queue holds three at most.">
${fence('js', program('5', COUNT))}
</Predict>`,
  'Code in tabs': `<CodeTabs>
${fence('js', "await channel.assertQueue('jobs', { durable: true });")}
${fence('python', "channel.queue_declare('jobs', durable=True)")}
</CodeTabs>`,
  Callout: '<Callout type="tip" title="Worth knowing">\nSay it in a sentence or two.\n</Callout>',
  Details: '<Details summary="Why is that?">\nThe longer story, for those who want it.\n</Details>',
  Diagram: fence(
    'mermaid alt="A producer publishes to an exchange, which routes to a queue."',
    'flowchart LR\n  producer --> exchange --> queue',
  ),
  Table: '| Symptom | Cause | Fix |\n| --- | --- | --- |\n| What is seen | Why | What to do |',
  Checklist: '<Checklist>\n- I can say what the broker does, and why.\n</Checklist>',
};

/** Each is the fields of a question that follow its id. */
export const QUESTION_SNIPPETS: Record<string, string> = {
  'Single choice': `type: single
prompt: Which one?
options:
  - { id: a, text: This one, correct: true, feedback: Why it is right. }
  - { id: b, text: That one, feedback: Why it tempts and is wrong. }`,
  'Multiple choice': `type: multiple
prompt: Which of these?
options:
  - { id: a, text: This one, correct: true }
  - { id: b, text: And this one, correct: true }
  - { id: c, text: That one, feedback: Why it tempts and is wrong. }`,
  'True or false': 'type: true-false\nprompt: A statement to judge.\nanswer: true',
  Numeric: 'type: numeric\nprompt: How many milliseconds are in a minute?\nanswer: 60000\nunit: ms',
  Formula: `type: numeric
format: markdown
prompt: Messages arrive at $$\\lambda = {{rate}}$$ a second. How many arrive in a minute?
parameters:
  rate: { from: 20, to: 90 }
answer: rate * 60`,
  'Short text': 'type: text\nprompt: Which argument limits a queue’s length?\nanswers: [x-max-length]',
  Ordering: `type: ordering
prompt: Put these in order.
items:
  - { id: first, text: What comes first }
  - { id: second, text: What comes next }
  - { id: third, text: What comes last }`,
  Matching: `type: matching
prompt: Match each to its code.
items:
  - { id: missing, text: A missing queue, match: not-found }
  - { id: differs, text: A different declaration, match: precondition }
options:
  - { id: not-found, text: "404" }
  - { id: precondition, text: "406" }`,
  'Open answer': 'type: open\nprompt: Explain why.\nsolution: The worked answer.',
  Predict: `type: predict
prompt: What is printed?
parameters:
  count: { from: 5, to: 9 }
code: |
${program('{{count}}', FIRST).replace(/^(?=.)/gm, '  ')}`,
};

export const imageQuestionSnippet = (image: string) =>
  `type: true-false\nformat: markdown\nprompt: |\n  A statement about this image.\n\n  ${image}\nanswer: true`;

export const labQuestionSnippet = (id: string) => `type: lab\nprompt: Solve this lab.\nlab: ${id}`;
