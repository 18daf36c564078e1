import { fromPlainTable, type MethodInit } from '../../amqp/codec.ts';
import { rabbitmqctl } from '../../broker/ctl/index.ts';
import { checkCommands } from '../../lab-format/read/commands.ts';
import type { Fields } from '../../lab-format/read/fields.ts';
import type { ProgramHost } from '../../sandbox/program.ts';
import type { Figure } from '../schema/figure.ts';
import { hostFor } from './client.ts';
import { Connection } from './connection.ts';
import type { Context } from './context.ts';
import { argumentsIn, type Binding, bindingMethod, bindingsOf, declarationOf, declaredAs, setEntries } from './read.ts';

export const SETUP = 'setup';

const sharedQueues = (f: Fields<Figure>) => f.entries('queues').filter(({ entry }) => !entry.declaredBy);

/** What RabbitMQ cannot change once it has been declared. */
export const fixedPartOf = (f: Fields<Figure>) =>
  JSON.stringify([
    f.text('release'),
    f.entries('exchanges').map((exchange) => [exchange.text('type'), argumentsIn(exchange)]),
    sharedQueues(f).map((queue) => [declaredAs(queue), queue.integer('node')]),
  ]);

const quoted = (word: string) => `'${word.replaceAll("'", "'\\''")}'`;

/** Declares what no client owns, and keeps bindings and policies in step with the controls. */
export class Topology {
  /** What the broker would not have, in its own words. */
  readonly refusals: string[] = [];
  private readonly host: ProgramHost;
  private bindings = new Map<string, Binding>();
  private policies = new Map<string, string>();

  constructor(private readonly context: Context) {
    this.host = hostFor(context, SETUP);
  }

  /** Each has a connection of its own, so that a refusal stops no other. */
  declare(): void {
    const f = this.context.fields();
    for (const exchange of f.entries('exchanges')) {
      const args = fromPlainTable(argumentsIn(exchange));
      const type = exchange.text('type');
      this.call([{ name: 'exchange.declare', exchange: exchange.entry.name, type, durable: true, arguments: args }]);
    }
    for (const queue of sharedQueues(f)) {
      this.call([declarationOf(queue, queue.entry.name)], queue.integer('node', 1, f.entry.nodes ?? 1));
    }
  }

  adjust(): void {
    this.adjustPolicies();
    this.adjustBindings();
  }

  private adjustBindings(): void {
    const { queues } = this.context.world.broker.core;
    const all = sharedQueues(this.context.fields()).flatMap(bindingsOf);
    const wanted = new Map(all.filter(({ queue }) => queues.has(queue)).map((one) => [JSON.stringify(one), one]));
    const changes = [
      ...[...this.bindings].flatMap(([key, one]) => (wanted.has(key) ? [] : bindingMethod('queue.unbind', one))),
      ...[...wanted].flatMap(([key, one]) => (this.bindings.has(key) ? [] : bindingMethod('queue.bind', one))),
    ];
    this.bindings = wanted;
    if (changes.length > 0) this.call(changes);
  }

  private adjustPolicies(): void {
    const wanted = new Map(
      this.context
        .fields()
        .repeated('policies')
        .map((policy) => {
          const words = [
            policy.entry.name,
            policy.text('pattern'),
            JSON.stringify(setEntries(policy.value('definition'))),
          ];
          return [
            policy.entry.name,
            `set_policy ${words.map(quoted).join(' ')} --priority ${policy.integer('priority') ?? 0}`,
          ];
        }),
    );
    const lines = [
      ...[...this.policies.keys()].flatMap((name) => (wanted.has(name) ? [] : `clear_policy ${name}`)),
      ...[...wanted].flatMap(([name, line]) => (this.policies.get(name) === line ? [] : line)),
    ];
    this.policies = wanted;
    for (const line of lines) {
      checkCommands(line);
      const { ok, output } = rabbitmqctl(this.context.world.broker, line);
      if (!ok) this.refusals.push(output.replace(/^[\s\S]*?Error:\s*/, ''));
    }
  }

  private call(methods: MethodInit[], node = 1): void {
    const nodes = [node, ...this.context.world.broker.core.cluster.running];
    const connection = new Connection(this.host, {
      nodes,
      onLost: (refusal) => refusal && this.refusals.push(refusal),
    });
    connection.call(...methods);
    connection.close();
  }
}
