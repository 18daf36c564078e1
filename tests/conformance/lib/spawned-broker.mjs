// The engine, started in its own process group and steered through stdin.
//
// Every kind of broker has `start()`, `stop()`, `urlOf(node)` and `command(line)`, which takes the stdin lines of
// `warren broker`. One that can run groups also has `ctl(args)`, which resolves to `{ok, lines}`.
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { DEFAULT_SETUP } from './corpus.mjs';
import { accepts, freePorts, HOST, waitFor } from './processes.mjs';

const quote = (word) => (/^[\w./=-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`);

/** `ask` sends a line to the engine, and resolves to the lines of its answer. */
export function commandsOf(ask) {
  async function tell(line) {
    const lines = await ask(line);
    return { ok: lines.at(-1).startsWith('ok'), lines: lines.slice(0, -1), last: lines.at(-1) };
  }
  return {
    async command(line) {
      const { ok, last } = await tell(line);
      if (!ok) throw new Error(`${line}: ${last}`);
    },
    ctl: (args) => tell(`rabbitmqctl ${args.map(quote).join(' ')}`),
  };
}

export function spawnedBroker(template, { port: wantedPort, release, nodes = DEFAULT_SETUP.nodes } = {}) {
  let port;
  let child;
  let ended; // how the child ended, once it has
  let output = [];
  let lastCommand = Promise.resolve();

  function signalGroup(signal) {
    try {
      process.kill(-child.pid, signal);
    } catch {
      // The group is already gone.
    }
  }
  const killGroup = () => signalGroup('SIGKILL');
  const whileAlive = (check) => () => {
    if (ended) throw new Error(`the spawned command ended with ${ended}`);
    return check();
  };

  function ask(line) {
    const answer = lastCommand.then(async () => {
      output = [];
      child.stdin.write(`${line}\n`);
      const isComplete = () => /^(ok|error)\b/.test(output.at(-1) ?? '');
      await waitFor(whileAlive(isComplete), `an answer to "${line}"`);
      return output;
    });
    lastCommand = answer.catch(() => {});
    return answer;
  }

  return {
    urlOf: (node) => `amqp://${HOST}:${port + node - 1}`,
    async start() {
      port = wantedPort ?? (await freePorts(nodes));
      if (await accepts(port)) throw new Error(`port ${port} is in use`);
      const flags = [
        nodes !== DEFAULT_SETUP.nodes && `--nodes ${nodes}`,
        release && release !== DEFAULT_SETUP.release && `--release ${release}`,
      ];
      const line = [template.replaceAll('{port}', port), ...flags].filter(Boolean).join(' ');
      child = spawn(line, { shell: true, detached: true, stdio: ['pipe', 'pipe', 'inherit'] });
      process.on('exit', killGroup);
      child.on('error', (error) => (ended = error.message));
      child.on('exit', (status, signal) => (ended = signal ?? `status ${status}`));
      child.stdin.on('error', () => {}); // a dead child is reported through `ended`
      createInterface({ input: child.stdout }).on('line', (text) => output.push(text));
      for (let node = 0; node < nodes; node++) {
        const listens = whileAlive(() => accepts(port + node));
        await waitFor(listens, 'the port to accept connections');
      }
    },
    ...commandsOf(ask),
    async stop() {
      if (!child) return;
      signalGroup('SIGTERM');
      await waitFor(() => ended, 'the command to end', 2000).catch(() => {});
      killGroup();
      process.off('exit', killGroup);
      await waitFor(async () => !(await accepts(port)), 'the port to close');
    },
  };
}
