const program = (body) => `import amqp from 'amqplib';
const connection = await amqp.connect(process.env.AMQP_URL);
const channel = await connection.createChannel();
${body}
await connection.close();
`;

export const declaring = (queue) => program(`await channel.assertQueue('${queue}');`);

/** Quick to check. One mutant of its solution passes: the one that adds a TTL. */
export const SMALL_FILES = {
  'lab.yaml': `brief: Declare \`jobs\`.
plays: 0
story:
  - { do: run, program: main }
goals:
  - { id: there, title: The queue is there, checks: [{ check: exists, queue: jobs }] }
`,
  'starter/main.js': program(''),
  'solution/main.js': declaring('jobs'),
  'attempts/misspelt/main.js': declaring('job'),
  'attempts/expected.yaml': 'misspelt: { misses: there }\n',
};

/** Asks until the server's check is over. */
export async function settled(call, path, body?) {
  for (;;) {
    const reply = await call('POST', path, body);
    if (!reply.body.progress) return reply;
  }
}

/** One author's hold on one lab, through the API. */
export function labOf(call, course, id) {
  const at = `studio/${course}/labs/${id}`;
  const load = async () => (await call('GET', at)).body;
  return {
    at,
    load,
    async change(files) {
      const { draft, revision } = await load();
      return call('PUT', at, { draft: { ...draft, ...files }, revision });
    },
    check: async () => (await settled(call, `${at}/check`)).body.remarks,
    publish: async (to?) => settled(call, `${at}/publish`, { revision: (await load()).revision, to }),
  };
}

export async function newLab(call, course, { title = 'Declare it', from = { files: SMALL_FILES } as object } = {}) {
  const { status, body } = await call('POST', `studio/${course}/labs`, { title, from });
  if (status !== 200) throw new Error(body.message);
  return labOf(call, course, body.id);
}
