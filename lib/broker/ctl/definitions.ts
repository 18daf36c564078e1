/** Exporting and importing definitions: queues, exchanges, bindings and policies, and never messages. */
import * as z from 'zod/mini';
import { nodeName } from '../cluster.ts';
import type { Core } from '../core.ts';
import type { PlainTable, PlainValue } from '../events.ts';
import { fromPlainTable, sortedKeys, type Table, toPlainTable } from '../fields.ts';
import { USER } from '../names.ts';
import type { Policy } from '../policies/policies.ts';
import { declareQueue } from '../queues/commands.ts';
import { bind, declareExchange } from '../routing/commands.ts';
import { isBuiltIn } from '../routing/exchanges.ts';
import { fitsShortString } from '../text.ts';
import { checkPolicy } from './actions.ts';
import { type ControlCommand, failure, type Invocation } from './invocation.ts';
import { parseJson, tableSchema } from './json.ts';

const vhost = '/';
const argumentsOf = (owner: { arguments: Table }) => sortedKeys(toPlainTable(owner.arguments));
const policyValue = ({ applyTo, definition, pattern, priority }: Policy) => ({
  'apply-to': applyTo,
  definition: sortedKeys(definition),
  pattern,
  priority,
});

function exported({ queues, exchanges, policies, release }: Core): PlainTable {
  const shared = [...queues.values()].map(({ definition }) => definition).filter(({ owner }) => !owner);
  const custom = exchanges.all().filter(({ name }) => !isBuiltIn(name));
  const bindings = exchanges.bindings().filter(({ destination: to }) => to.kind === 'exchange' || !to.definition.owner);
  const common = (entity: (typeof shared | typeof custom)[number]) => {
    const { name, type, durable, autoDelete } = entity;
    return { name, vhost, type, durable, auto_delete: autoDelete, arguments: argumentsOf(entity) };
  };
  return {
    rabbit_version: release.version,
    rabbitmq_version: release.version,
    vhosts: [{ name: vhost }],
    global_parameters: [{ name: 'cluster_name', value: nodeName(1) }],
    parameters: policies
      .list(true)
      .map((policy) => ({ component: 'operator_policy', name: policy.name, vhost, value: policyValue(policy) })),
    policies: policies.list(false).map((policy) => ({ name: policy.name, vhost, ...policyValue(policy) })),
    queues: shared.map(common),
    exchanges: custom.map((exchange) => ({ ...common(exchange), ...(exchange.internal && { internal: true }) })),
    bindings: bindings.map((binding) => ({
      source: binding.source.name,
      vhost,
      destination: binding.destination.name,
      destination_type: binding.destination.kind,
      routing_key: binding.routingKey,
      arguments: argumentsOf(binding),
    })),
  };
}

const hasShortKeys = (value: PlainValue): boolean =>
  value === null ||
  typeof value !== 'object' ||
  Object.entries(value).every(([key, item]) => fitsShortString(key) && hasShortKeys(item));

const shortText = z.string().check(z.refine(fitsShortString));
const name = shortText.check(z.minLength(1));
const flag = (fallback: boolean) => z._default(z.boolean(), fallback);
const list = <Item extends z.ZodMiniType>(item: Item) => z._default(z.array(item), []);
const located = { vhost: z.optional(z.literal(vhost)) };
const withArguments = { ...located, arguments: z._default(tableSchema.check(z.refine(hasShortKeys)), {}) };
const entity = { name, durable: flag(true), auto_delete: flag(false), ...withArguments };
const policyFields = {
  pattern: z.string(),
  definition: tableSchema,
  priority: z._default(z.int(), 0),
  'apply-to': z._default(z.string(), 'all'),
};

const definitionsSchema = z.object({
  users: list(z.object({ name: z.string() })),
  vhosts: list(z.object({ name: z.string() })),
  parameters: list(
    z.object({ component: z.literal('operator_policy'), name, ...located, value: z.object(policyFields) }),
  ),
  policies: list(z.object({ name, ...located, ...policyFields })),
  queues: list(z.object({ ...entity, type: z.optional(z.string()) })),
  exchanges: list(z.object({ ...entity, name: shortText, type: z.string(), internal: flag(false) })),
  bindings: list(
    z.object({
      source: name,
      destination: name,
      destination_type: z.enum(['queue', 'exchange']),
      routing_key: z._default(shortText, ''),
      ...withArguments,
    }),
  ),
});

type Definitions = z.output<typeof definitionsSchema>;

function importPolicies(call: Invocation, { policies, parameters }: Definitions): void {
  const all = [
    ...policies.map((policy) => ({ ...policy, operator: false })),
    ...parameters.map(({ name, value }) => ({ ...value, name, operator: true })),
  ].map(({ name, operator, pattern, definition, priority, 'apply-to': applyTo }): Policy => {
    return { name, operator, pattern, definition, priority, applyTo };
  });
  for (const policy of all) checkPolicy(call, policy);
  for (const policy of all) {
    call.core.policies.set(policy);
    call.core.log.cause = null;
  }
}

/** What exists already is left as it is, even where it differs. */
function importEntities(core: Core, { exchanges, queues, bindings }: Definitions): void {
  for (const { name, type, durable, auto_delete: autoDelete, internal, arguments: args } of exchanges) {
    if (core.exchanges.get(name) || name.startsWith('amq.')) continue;
    declareExchange(core, { name, type, durable, autoDelete, internal, arguments: fromPlainTable(args) });
  }
  for (const { name, type = 'classic', durable, auto_delete: autoDelete, arguments: args } of queues) {
    if (core.queues.has(name) || name.startsWith('amq.')) continue;
    const typed = fromPlainTable(type === 'classic' ? args : { 'x-queue-type': type, ...args });
    const flags = { durable, autoDelete, exclusive: false, passive: false, noWait: true };
    declareQueue(core, null, core.log.node, { queue: name, ...flags, arguments: typed });
    core.log.cause = null;
  }
  for (const { source, destination, destination_type: destinationKind, routing_key: routingKey, ...rest } of bindings) {
    bind(core, null, { source, destination, destinationKind, routingKey, arguments: fromPlainTable(rest.arguments) });
  }
}

function withFiles<Result>({ files }: Invocation, path: string, use: (found: NonNullable<typeof files>) => Result) {
  if (!files) throw failure('There are no files here. "export_definitions -" prints the definitions.');
  try {
    return use(files);
  } catch (error) {
    throw failure(`Could not use the file "${path}": ${error instanceof Error ? error.message : error}`);
  }
}

export const DEFINITIONS: Record<string, ControlCommand> = {
  export_definitions: {
    usage: 'FILE | -',
    arity: [1, 1],
    run(call) {
      const [path = ''] = call.args;
      const json = JSON.stringify(exported(call.core), null, 2);
      if (path === '-') {
        call.lines.push(json);
        return;
      }
      call.banner(`Exporting definitions in JSON to a file at "${path}" ...`);
      withFiles(call, path, (files) => files.set(path, `${json}\n`));
    },
  },
  import_definitions: {
    usage: 'FILE',
    arity: [1, 1],
    run(call) {
      const [path = ''] = call.args;
      const text = withFiles(call, path, (files) => files.get(path));
      if (text === undefined) throw failure(`File ${path} does not exist`);
      call.banner(`Importing definitions in JSON from a file at "${path}" ...`);
      const definitions = parseJson(text, definitionsSchema, path);
      call.requireMajority();
      importPolicies(call, definitions);
      importEntities(call.core, definitions);
      call.lines.push(
        'Successfully started definition import. This process is asynchronous and can take some time. ' +
          'Watch target node logs for completion.',
      );
      const { users, vhosts } = definitions;
      if (users.some((user) => user.name !== USER) || vhosts.some((host) => host.name !== vhost)) {
        call.lines.push(
          `Warren's broker does not model other users than ${USER} or other vhosts than /, and left them out.`,
        );
      }
    },
  },
};
