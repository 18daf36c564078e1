/** Exporting and importing definitions: queues, exchanges, bindings and policies, and never messages. */
import { nodeName } from '../cluster.ts';
import type { Core } from '../core.ts';
import { addDefinitions, policyOf } from '../definitions/declare.ts';
import { type Definitions, defaultQueueTypeOf, emptyDefinitions } from '../definitions/entries.ts';
import { grouped, type LeftOut } from '../definitions/left-out.ts';
import { Omissions, withoutPlugins } from '../definitions/plugins.ts';
import { DefinitionsError, type DefinitionsFile, readDefinitions } from '../definitions/read.ts';
import { writeDefinitions } from '../definitions/write.ts';
import { sortedKeys, type Table, toPlainTable } from '../fields.ts';
import { isBuiltIn } from '../routing/exchanges.ts';
import { checkPolicy } from './actions.ts';
import { type ControlCommand, failure, type Invocation } from './invocation.ts';

const MOST_NAMED = 5;

const argumentsOf = (owner: { arguments: Table }) => sortedKeys(toPlainTable(owner.arguments));

function definitionsOf({ queues, exchanges, policies, vhost }: Core): Definitions {
  const shared = [...queues.values()].map(({ definition }) => definition).filter(({ owner }) => !owner);
  const custom = exchanges.all().filter(({ name }) => !isBuiltIn(name));
  const bindings = exchanges.bindings().filter(({ destination: to }) => to.kind === 'exchange' || !to.definition.owner);
  const common = (entity: (typeof shared | typeof custom)[number]) => {
    const { name, type, durable, autoDelete } = entity;
    return { name, type, durable, auto_delete: autoDelete, arguments: argumentsOf(entity) };
  };
  return {
    vhost: vhost.name,
    metadata: vhost.defaultQueueType ? { default_queue_type: vhost.defaultQueueType } : {},
    policies: [...policies.list(true), ...policies.list(false)].map(({ applyTo, definition, ...rest }) => ({
      ...rest,
      'apply-to': applyTo,
      definition: sortedKeys(definition),
    })),
    queues: shared.map(common),
    exchanges: custom.map((exchange) => ({ ...common(exchange), internal: exchange.internal })),
    bindings: bindings.map((binding) => ({
      source: binding.source.name,
      destination: binding.destination.name,
      destination_type: binding.destination.kind,
      routing_key: binding.routingKey,
      arguments: argumentsOf(binding),
    })),
  };
}

function read(text: string, path: string, vhost: string): DefinitionsFile {
  try {
    return readDefinitions(text, vhost);
  } catch (error) {
    if (error instanceof DefinitionsError) throw failure(`Could not parse JSON document ${path}. ${error.message}`);
    throw error;
  }
}

/** Imports what belongs to the broker's virtual host, and returns what was left out. */
function importFile(call: Invocation, text: string, path: string): LeftOut[] {
  const { core } = call;
  const file = read(text, path, core.vhost.name);
  const own = file.hosts.find(({ definitions }) => definitions.vhost === core.vhost.name);
  const why = `This broker has only the virtual host ${core.vhost.name}.`;
  const others = file.hosts.filter((host) => host !== own);
  const leftOut = [
    ...others.map(({ definitions }): LeftOut => ({ what: 'virtual host', name: definitions.vhost, why })),
    ...file.leftOut,
    ...(own?.leftOut ?? []),
  ];
  const faults = leftOut.filter(({ isFault }) => isFault);
  if (faults.length > 0) throw failure(faults.map(({ why }) => `In ${path}, ${why}`).join('\n'));
  const given = own?.definitions ?? emptyDefinitions(core.vhost.name);
  const definitions = withoutPlugins(given, new Omissions(leftOut));
  const isForPlugins = (index: number, keys: object) =>
    Object.keys(keys).length === 0 && Object.keys(given.policies[index]?.definition ?? {}).length > 0;
  call.requireMajority();
  for (const [index, policy] of definitions.policies.entries()) {
    if (!isForPlugins(index, policy.definition)) checkPolicy(call, policyOf(policy));
  }
  if ('default_queue_type' in given.metadata) core.vhost.defaultQueueType = defaultQueueTypeOf(given) ?? 'classic';
  addDefinitions(core, definitions);
  return leftOut;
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
      const extras = { global_parameters: [{ name: 'cluster_name', value: nodeName(1) }] };
      const json = writeDefinitions(definitionsOf(call.core), call.core.release.version, extras);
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
      const leftOut = importFile(call, text, path);
      call.lines.push(
        'Successfully started definition import. This process is asynchronous and can take some time. ' +
          'Watch target node logs for completion.',
      );
      for (const { what, names, why } of grouped(leftOut)) {
        const which = names.length > 0 && names.length <= MOST_NAMED ? ` (${names.join(', ')})` : '';
        call.lines.push(`Left out ${what}${which}. ${why}`);
      }
    },
  },
};
