import type { BrokerSetting } from '../../../broker/setting.ts';
import { DEFAULT_VHOST, vhostPath } from '../../../broker/virtual-host.ts';
import type { LabOutline } from '../../../grader/report.ts';
import { PACKAGES, packagesUsedBy } from '../../../sandbox/packages.ts';
import type { SourceFiles } from '../../../sandbox/source.ts';

/** The release that runs in the sandbox. */
const AMQPLIB_VERSION = '2.4.4';

const isProgram = (path: string) => /\.[cm]?[jt]s$/.test(path);
const isTypeScript = (path: string) => /\.[cm]?ts$/.test(path);

const runnerOf = (path: string) => (path.endsWith('.py') ? 'python3' : isTypeScript(path) ? 'npx tsx' : 'node');

/** Puts the lab's setup program first, under a name that none of the files has. */
export function withSetup(files: SourceFiles, setup: string | undefined): SourceFiles {
  if (setup === undefined) return files;
  let stem = 'setup';
  while (Object.keys(files).some((path) => path.startsWith(`${stem}.`))) stem = `lab-${stem}`;
  return { [`${stem}.js`]: setup, ...files };
}

/** Gives a real broker the lab's virtual host. */
function vhostCommands({ vhost = DEFAULT_VHOST, defaultQueueType }: BrokerSetting = {}): string {
  const name = `'${vhost.replaceAll("'", `'\\''`)}'`;
  const lines = vhost === DEFAULT_VHOST ? [] : [`add_vhost ${name}`, `set_permissions -p ${name} guest '.*' '.*' '.*'`];
  if (defaultQueueType) lines.push(`update_vhost_metadata ${name} --default-queue-type ${defaultQueueType}`);
  return lines.map((line) => `docker exec rabbitmq rabbitmqctl ${line}\n`).join('');
}

function readme(
  { title, brief, steps, goals, nodes, broker, release, alsoOn }: LabOutline,
  programs: string[],
  hasSetup: boolean,
): string {
  const setupNote = `Run \`${programs[0]}\` first: it sets the broker up as the story's first steps do.\n\n`;
  const commands = programs.map((path) => `${runnerOf(path)} ${path}`);
  const hasPython = programs.some((path) => path.endsWith('.py'));
  return `# ${title}

${brief}

## Run it against a real RabbitMQ

You need ${hasPython ? 'Python 3, ' : ''}Node 20.19 or newer, and RabbitMQ on \`localhost\`${nodes > 1 ? ` (the lab has a cluster of ${nodes} nodes)` : ''}. With Docker:

\`\`\`sh
docker run -d --name rabbitmq -p 127.0.0.1:5672:5672 -p 127.0.0.1:15672:15672 rabbitmq:${release}-management
\`\`\`
${alsoOn ? `\nThe lab can be done on ${alsoOn} too.\n` : ''}
Then, in this folder:

\`\`\`sh
npm install${hasPython ? '\npip install -r requirements.txt' : ''}
${vhostCommands(broker)}export AMQP_URL=amqp://localhost${vhostPath(broker?.vhost)}
${commands.join('\n')}
\`\`\`

${hasSetup ? setupNote : ''}## The story

On your own machine, the lab’s steps do not run automatically. Start each program yourself, and restart the broker with
\`docker restart rabbitmq\`. Its queues show at http://localhost:15672 (guest, guest).

${steps.map(({ label }, index) => `${index + 1}. ${label}`).join('\n')}

## Goals

${goals.map((goal) => `- ${goal.title}`).join('\n')}
`;
}

/** The student's files and the lab's inputs, with what plain Node needs to run them. */
export function projectFolder(outline: LabOutline, own: SourceFiles, setup?: string): SourceFiles {
  const files = withSetup(own, setup);
  const paths = Object.keys(files);
  const isImported = (path: string) => Object.values(files).some((text) => text.includes(`./${path}`));
  const scripts = paths.filter((path) => path.endsWith('.py'));
  const isModule = (path: string) =>
    scripts.some((other) =>
      new RegExp(`^(from|import) ${path.slice(0, -3).replace(/\W/g, '.')}\\b`, 'm').test(files[other] ?? ''),
    );
  const manifest = {
    name: outline.id,
    private: true,
    // With no type, Node judges each file by its syntax, but warns about every ES module.
    type: Object.values(files).some((text) => /\brequire\(/.test(text)) ? undefined : 'module',
    engines: { node: '>=20.19' },
    dependencies: {
      amqplib: AMQPLIB_VERSION,
      ...Object.fromEntries(packagesUsedBy(files).map((name) => [name, PACKAGES[name]?.version])),
    },
    ...(paths.some(isTypeScript) && { devDependencies: { tsx: '^4' } }),
  };
  return {
    'package.json': `${JSON.stringify(manifest, null, 2)}\n`,
    ...(scripts.length > 0 && { 'requirements.txt': 'pika>=1.3\n' }),
    'README.md': readme(
      outline,
      paths.filter((path) => (scripts.includes(path) ? !isModule(path) : isProgram(path) && !isImported(path))),
      setup !== undefined,
    ),
    ...files,
  };
}
