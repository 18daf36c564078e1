import { execFile } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { type ChannelModel, connect } from 'amqplib';
import { userPath } from '../../hosts/node/settings.ts';
import { Refusal } from '../../words/refusal.ts';
import type { CommandName, Target } from './target.ts';

const COMMAND_WITHIN_MS = 180_000;
const CONNECT_WITHIN_MS = 15_000;
/** For leaders to be elected and queues to recover, after a node has gone or come. */
const RECOVERY_MS = 3_000;

/** Does to the real broker what only its operator can, with the commands that were given for it. */
export class Operator {
  readonly down = new Set<number>();
  readonly everyNode: number[];

  constructor(readonly target: Target) {
    this.everyNode = target.nodes.map((_, index) => index + 1);
  }

  async connect(node = this.liveNode): Promise<ChannelModel> {
    const { nodes, vhost, username, password } = this.target;
    const { host: hostname, port, isTls } = nodes[node - 1] ?? {};
    const protocol = isTls ? 'amqps' : 'amqp';
    const address = { protocol, hostname, port, username, password, vhost: encodeURIComponent(vhost) };
    const connection = await connect(address, { timeout: CONNECT_WITHIN_MS }).catch(({ code, message }) => {
      const advice = code ? '' : ` Does it exist, and may "${username}" configure, write and read in it?`;
      throw new Refusal(
        `cannot open the virtual host "${vhost}" at ${hostname}:${port} (${code ?? message}).${advice}`,
      );
    });
    // The call that an error spoils rejects too.
    connection.on('error', () => {});
    return connection;
  }

  async takeDown(nodes: number[], how: 'stop-node' | 'kill-node'): Promise<void> {
    await Promise.all(nodes.filter((node) => !this.down.has(node)).map((node) => this.insist(how, node)));
    for (const node of nodes) this.down.add(node);
    if (this.down.size < this.everyNode.length) await sleep(RECOVERY_MS);
  }

  async bringUp(nodes = [...this.down]): Promise<void> {
    const stopped = nodes.filter((node) => this.down.delete(node));
    await Promise.all(stopped.map((node) => this.insist('start-node', node)));
    await this.awaitRecovery(stopped);
  }

  async restart(): Promise<void> {
    await this.insist('restart', 1);
    await this.awaitRecovery(this.everyNode);
  }

  /** Always inside the virtual host, which its output calls `/`, as the engine's does. */
  async rabbitmqctl(words: string[]): Promise<{ ok: boolean; stdout: string; stderr: string }> {
    const { vhost } = this.target;
    const result = await this.run('rabbitmqctl', this.liveNode, ['-p', vhost, ...words]);
    return { ...result, stdout: vhost === '/' ? result.stdout : result.stdout.replaceAll(vhost, '/') };
  }

  private get liveNode(): number {
    return this.everyNode.find((node) => !this.down.has(node)) ?? 1;
  }

  private async awaitRecovery(nodes: number[]): Promise<void> {
    const deadline = performance.now() + COMMAND_WITHIN_MS;
    const reach = (node: number): Promise<void> =>
      this.connect(node).then(
        (connection) => connection.close(),
        (error) => (performance.now() > deadline ? Promise.reject(error) : sleep(250).then(() => reach(node))),
      );
    await Promise.all(nodes.map(reach));
    if (nodes.length > 0) await sleep(RECOVERY_MS);
  }

  private async insist(name: CommandName, node: number): Promise<void> {
    const { ok, stderr } = await this.run(name, node, []);
    if (!ok) throw new Refusal(`the command of --${name} failed for node ${node}: ${stderr}`);
  }

  private run(name: CommandName, node: number, args: string[]) {
    const [program = '', ...own] = (this.target.commands[name] ?? []).map((word) =>
      word.replaceAll('{node}', `${node}`),
    );
    return new Promise<{ ok: boolean; stdout: string; stderr: string }>((resolve) => {
      execFile(
        program,
        [...own, ...args],
        { cwd: userPath('.'), timeout: COMMAND_WITHIN_MS },
        (error, stdout, stderr) =>
          resolve({ ok: !error, stdout, stderr: stderr.trim() || (error?.message.trim() ?? '') }),
      );
    });
  }
}
