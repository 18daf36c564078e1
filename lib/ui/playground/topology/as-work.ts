// The part in focus as an experiment, which the live playground opens and the studio makes a lab of.
import { type Definitions, emptyDefinitions, type PolicyEntry } from '../../../broker/definitions/entries.ts';
import { writeDefinitions } from '../../../broker/definitions/write.ts';
import type { Release } from '../../../broker/release-names.ts';
import { actionSchema } from '../../../grader/live/actions.ts';
import { NODES, Slice } from '../../../topology/slice.ts';
import { Topology } from '../../../topology/topology.ts';
import { EXAMPLE } from '../example.ts';
import { LinkError, type Work } from '../link.ts';
import { keyOf, type PlaceName } from './graph.ts';

const MOST_PLACES = 30;
const MOST_BINDINGS = 60;

const quoted = (word: string) => `'${word.replaceAll("'", String.raw`'\''`)}'`;

function policyLine({ name, pattern, definition, priority, operator, 'apply-to': applyTo }: PolicyEntry): string {
  const words = [name, pattern, JSON.stringify(definition)].map(quoted).join(' ');
  return `${operator ? 'set_operator_policy' : 'set_policy'} ${words} --priority ${priority} --apply-to ${applyTo}`;
}

/** Throws a `LinkError` that says why it cannot be. */
export function workOfPart(definitions: Definitions, release: Release, part: PlaceName[]): Work {
  const keys = new Set(part.map(keyOf));
  const has = (kind: PlaceName['kind'], name: string) => keys.has(keyOf({ kind, name }));
  const topology = new Topology(
    {
      ...definitions,
      queues: definitions.queues.filter(({ name }) => has('queue', name)),
      exchanges: definitions.exchanges.filter(({ name }) => has('exchange', name)),
      bindings: definitions.bindings.filter(
        (one) => has('exchange', one.source) && has(one.destination_type, one.destination),
      ),
    },
    release,
  );
  if (part.length > MOST_PLACES || topology.bindings.length > MOST_BINDINGS) {
    throw new LinkError(
      `That takes at most ${MOST_PLACES} queues and exchanges, with ${MOST_BINDINGS} bindings. Choose a smaller part, such as one queue.`,
    );
  }
  const slice = new Slice(topology);
  for (const { kind, name } of part) slice.add(topology.find(kind, name));
  const { exchanges, policies } = slice.definitions;
  const between = topology.bindings.filter(({ destination_type: kind }) => kind === 'exchange');
  const files = { 'bindings.json': writeDefinitions({ ...emptyDefinitions('/'), bindings: between }) };
  const actions = [
    ...exchanges.map(({ name, type, arguments: args }) => ({ kind: 'declare-exchange', name, type, args })),
    ...[...slice.queues].map(({ type, entry: { name, durable, auto_delete: autoDelete, arguments: all } }) => {
      const { 'x-queue-type': _type, ...args } = all;
      return { kind: 'declare-queue', name, type, durable, autoDelete, args };
    }),
    ...topology.bindings
      .filter((binding) => !between.includes(binding))
      .map((one) => ({
        kind: 'bind',
        exchange: one.source,
        queue: one.destination,
        key: one.routing_key,
        args: one.arguments,
      })),
    ...policies
      .filter(({ definition }) => Object.keys(definition).length > 0)
      .map((policy) => ({ kind: 'rabbitmqctl', line: policyLine(policy), files: {} })),
    ...(between.length > 0 ? [{ kind: 'rabbitmqctl', line: 'import_definitions bindings.json', files }] : []),
  ];
  const timed = actions.map((given) => {
    const { data: action, error } = actionSchema.safeParse(given);
    if (!action) throw new LinkError(`The playground cannot take this part. ${error.issues[0]?.message}`);
    return { at: 0, action };
  });
  return { files: EXAMPLE.files, experiment: { nodes: NODES, release, seed: 1, actions: timed, clockMs: 0 } };
}
