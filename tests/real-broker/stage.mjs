// Plays a lab's story against real RabbitMQ. Student programs run as they are, under plain Node.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { findFile } from '../../lib/sandbox/resolve.ts';
import { playPeer } from './peer.mjs';

/** A program that has printed nothing for this long is taken to be waiting for messages. */
const QUIET_MS = 4_000;
/** A story may let hours pass. Longer waits are cut to this, which is over every TTL in the course. */
export const LONGEST_WAIT_MS = 65_000;
const NODE_MODULES = fileURLToPath(new URL('../../node_modules', import.meta.url));

/** Starts a command in a folder of its own, beside `files`. `settled` resolves when it exits or goes quiet. */
export function startProgram(files, [command, ...args], env) {
  const dir = mkdtempSync(join(tmpdir(), 'warren-real-'));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(dir, name), text);
  symlinkSync(NODE_MODULES, join(dir, 'node_modules'));
  const child = spawn(command, args, { cwd: dir, env });
  const exited = once(child, 'close').finally(() => rmSync(dir, { recursive: true }));
  const program = {
    stdout: '',
    stderr: '',
    get exitCode() {
      return child.exitCode;
    },
    stop() {
      child.kill('SIGKILL');
      return exited;
    },
  };
  program.settled = new Promise((resolve) => {
    const quiet = setTimeout(resolve, QUIET_MS);
    for (const stream of ['stdout', 'stderr']) {
      child[stream].setEncoding('utf8').on('data', (text) => {
        program[stream] += text;
        quiet.refresh();
      });
    }
    exited.then(resolve, resolve);
  });
  return program;
}

export class Stage {
  /** By name, each start of a student's program, and what each peer was confirmed and given. */
  programs = {};
  peers = {};
  #killed = new Set();

  constructor(broker, nodes, answer) {
    Object.assign(this, { broker, answer, nodes: Array.from({ length: nodes }, (_, index) => index + 1) });
  }

  get liveUrl() {
    return this.broker.urlOf(this.nodes.find((node) => !this.#killed.has(node)));
  }

  /** `checkpoints` has a function for each moment at which the caller wants to look. */
  async play(steps, checkpoints = {}) {
    try {
      for (const step of steps) await (step.kind === 'checkpoint' ? checkpoints[step.name]?.() : this.#perform(step));
    } finally {
      for (const program of Object.values(this.programs).flat()) await program.stop();
    }
  }

  async #perform(step) {
    switch (step.kind) {
      case 'arrange':
      case 'run':
      case 'start':
        return step.program.actions ? this.#peer(step) : this.#student(step);
      case 'stop':
        return this.programs[step.name].at(-1).stop();
      case 'advance':
        return sleep(Math.min(step.durationMs, LONGEST_WAIT_MS));
      case 'restart':
      case 'crash':
        return this.broker.command(step.kind);
      // A real disk cannot be slowed, and a solution waits however long a write takes.
      case 'slow-disk':
        return undefined;
      case 'kill-node':
        this.#killed.add(step.node);
        return this.broker.command(`kill-node ${step.node}`);
      default:
        throw new Error(`A "${step.kind}" step cannot be played on a real broker`);
    }
  }

  async #peer({ name, program }) {
    this.peers[name] ??= { confirmed: [], received: [] };
    await playPeer(program.node ? this.broker.urlOf(program.node) : this.liveUrl, program.actions, this.peers[name]);
  }

  async #student({ kind, name, program: { entry, files, args, env, node } }) {
    const urls = { AMQP_URL: this.broker.urlOf(node), AMQP_URLS: this.nodes.map(this.broker.urlOf).join() };
    const program = startProgram(
      { ...this.answer, ...files },
      [process.execPath, findFile(this.answer, entry), ...args],
      {
        ...urls,
        ...env,
      },
    );
    this.programs[name] = [...(this.programs[name] ?? []), program];
    await program.settled;
    if (kind === 'run') await program.stop();
  }
}
