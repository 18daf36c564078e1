/** The one reader of definitions files: of a whole broker or one virtual host, exported or written by hand. */
import * as z from 'zod/mini';
import { formatCount } from '../../words/counted.ts';
import { isBuiltIn } from '../routing/exchanges.ts';
import { DEFAULT_VHOST, isVhostName } from '../virtual-host.ts';
import {
  bindingSchema,
  type Definitions,
  defaultQueueTypeOf,
  emptyDefinitions,
  exchangeSchema,
  policyParameterSchema,
  policySchema,
  queueSchema,
  table,
} from './entries.ts';
import type { LeftOut } from './left-out.ts';

/** The file as a whole cannot be read. The message quotes nothing from it, since it may hold passwords. */
export class DefinitionsError extends Error {
  override name = 'DefinitionsError';
}

export interface HostInFile {
  definitions: Definitions;
  leftOut: LeftOut[];
}

export interface DefinitionsFile {
  /** Of the RabbitMQ that exported it. */
  version?: string;
  /** At least one. */
  hosts: HostInFile[];
  /** What belongs to no one virtual host. */
  leftOut: LeftOut[];
}

/** The most entries that each list may have. */
const MOST = {
  vhosts: 10_000,
  queues: 50_000,
  exchanges: 50_000,
  bindings: 200_000,
  policies: 20_000,
  parameters: 20_000,
  users: 200_000,
  permissions: 200_000,
  topic_permissions: 200_000,
  global_parameters: 10_000,
};
type Section = keyof typeof MOST;
const SECTIONS = Object.keys(MOST) as Section[];

const CLUSTER_IDENTITY = new Set<unknown>(['cluster_name', 'internal_cluster_id']);
const NO_USERS = 'Warren does not model users or permissions, and never keeps them.';
const PARAMETERS = new Map([
  ['shovel', ['shovel', 'Warren does not model shovels, so nothing that they move is played.']],
  ['federation-upstream', ['federation upstream', 'Warren does not model federation.']],
  ['federation-upstream-set', ['federation upstream set', 'Warren does not model federation.']],
  ['vhost-limits', ['set of limits', 'Warren does not model the limits of a virtual host.']],
]);
/** RabbitMQ makes these itself, and some releases export them. */
const OWN_EXCHANGES = ['amq.rabbitmq.log', 'amq.rabbitmq.event'];

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const fieldOf = (entry: unknown, key: string) => (isObject(entry) ? entry[key] : undefined);
function textIn(entry: unknown, key: string): string | undefined {
  const value = fieldOf(entry, key);
  return typeof value === 'string' ? value : undefined;
}

function parsed(text: string): unknown {
  if (text.trim() === '') throw new DefinitionsError('The file is empty.');
  try {
    return JSON.parse(text);
  } catch (error) {
    // V8 names no position for a comma at the end of a list.
    const at = Number(/position (\d+)/.exec(String(error))?.[1] ?? text.search(/,\s*\]/));
    const line = /line (\d+) column/.exec(String(error))?.[1] ?? (at >= 0 && text.slice(0, at).split('\n').length);
    throw new DefinitionsError(
      `The file is not valid JSON${line ? ` at line ${line}` : ''}. Keys and strings need double quotes, and RabbitMQ ` +
        'takes no comments and no comma after a last item.',
    );
  }
}

function sectionsOf(root: unknown): Record<Section, unknown[]> {
  if (!SECTIONS.some((section) => fieldOf(root, section) !== undefined)) {
    throw new DefinitionsError(
      'The file is JSON, but it holds no definitions: it must be an object with lists such as "queues" and "exchanges".',
    );
  }
  const lists = SECTIONS.map((section) => {
    const list = fieldOf(root, section) ?? [];
    if (!Array.isArray(list)) throw new DefinitionsError(`"${section}" must be a list, in square brackets.`);
    if (list.length <= MOST[section]) return [section, list];
    const [count, most] = [list.length, MOST[section]].map(formatCount);
    throw new DefinitionsError(`The file has ${count} ${section}, and Warren reads at most ${most}.`);
  });
  return Object.fromEntries(lists);
}

const metadataOf = (owner: unknown) => z.safeParse(table, fieldOf(owner, 'metadata')).data;

class Reader {
  readonly hosts = new Map<string, HostInFile>();
  readonly leftOut: LeftOut[] = [];
  private readonly lists: Record<Section, unknown[]>;
  /** Where an entry that names no virtual host belongs. */
  readonly home: string;

  constructor(root: unknown, into: string | undefined) {
    this.lists = sectionsOf(root);
    for (const entry of this.lists.vhosts) {
      const name = textIn(entry, 'name');
      if (name && isVhostName(name)) this.host(name, entry);
    }
    const [only] = this.hosts.size === 1 ? this.hosts.keys() : [];
    const home = into ?? textIn(root, 'original_vhost_name') ?? only ?? DEFAULT_VHOST;
    this.home = isVhostName(home) ? home : DEFAULT_VHOST;
    if (this.hosts.size === 0 && metadataOf(root)?.default_queue_type) this.host(this.home, root);
  }

  host(name: string, owner?: unknown): HostInFile {
    const host = this.hosts.get(name) ?? { definitions: emptyDefinitions(name, metadataOf(owner)), leftOut: [] };
    this.hosts.set(name, host);
    return host;
  }

  readEntities(): void {
    this.each('queues', 'queue', queueSchema, ({ type, ...queue }, { definitions, leftOut }) => {
      const asked = type?.replace(/^rabbit_|_queue$/g, '');
      const usual = defaultQueueTypeOf(definitions) ?? 'classic';
      definitions.queues.push(queue);
      if (asked === undefined || asked === usual || 'x-queue-type' in queue.arguments) return;
      // A classic queue that is older than its virtual host's default type is exported like this.
      if (asked === 'classic') queue.arguments = { ...queue.arguments, 'x-queue-type': asked };
      else {
        const why = `RabbitMQ ignores the field "type", and makes a ${usual} queue. Use the argument x-queue-type.`;
        leftOut.push({ what: 'queue type', name: queue.name, why });
      }
    });
    this.each('exchanges', 'exchange', exchangeSchema, (exchange, { definitions }) => {
      if (!isBuiltIn(exchange.name) && !OWN_EXCHANGES.includes(exchange.name)) definitions.exchanges.push(exchange);
    });
    this.each('bindings', 'binding', bindingSchema, (binding, { definitions, leftOut }) => {
      if (OWN_EXCHANGES.includes(binding.source)) {
        const why = 'Warren does not model the exchanges that carry RabbitMQ’s own logs and events.';
        leftOut.push({ what: 'binding', name: binding.destination, why });
      } else if (binding.source !== '') definitions.bindings.push(binding);
    });
  }

  readPolicies(): void {
    this.each('policies', 'policy', policySchema, (policy, { definitions }) => {
      definitions.policies.push({ ...policy, operator: false });
    });
    this.each('parameters', 'parameter', z.looseObject({ component: z.string() }), (entry, host, place) => {
      const { component } = entry;
      if (component !== 'operator_policy' && component !== 'policy') {
        const [what = 'parameter', why = 'It configures a plugin.'] = PARAMETERS.get(component) ?? [];
        host.leftOut.push({ what, name: textIn(entry, 'name'), why });
        return;
      }
      const policy = this.checked(entry, place, 'policy', policyParameterSchema, host.leftOut);
      if (policy)
        host.definitions.policies.push({ name: policy.name, ...policy.value, operator: component !== 'policy' });
    });
  }

  /** Only counts them, so that not even a user's name is kept. */
  noteTheRest(): void {
    const { users, permissions, topic_permissions: topicPermissions, global_parameters: globals } = this.lists;
    const note = (list: unknown[], item: LeftOut) => {
      for (const _ of list) this.leftOut.push(item);
    };
    note(users, { what: 'user', why: NO_USERS });
    note([...permissions, ...topicPermissions], { what: 'permission', why: NO_USERS });
    // Every export has the cluster's own name and id, which nobody would miss.
    const settings = globals.filter((entry) => !CLUSTER_IDENTITY.has(fieldOf(entry, 'name')));
    note(settings, { what: 'global parameter', why: 'Such settings do not change what happens to a message.' });
  }

  private each<Entry>(
    section: Section,
    what: string,
    schema: z.ZodMiniType<Entry>,
    take: (entry: Entry, host: HostInFile, place: string) => void,
  ): void {
    for (const [index, raw] of this.lists[section].entries()) {
      const [place, vhost] = [`${section}.${index}`, fieldOf(raw, 'vhost') ?? this.home];
      if (typeof vhost !== 'string' || !isVhostName(vhost)) {
        this.leftOut.push({ what, name: textIn(raw, 'name'), why: `${place}.vhost is not valid.`, isFault: true });
        continue;
      }
      const host = this.host(vhost);
      const entry = this.checked(raw, place, what, schema, host.leftOut);
      if (entry) take(entry, host, place);
    }
  }

  private checked<Entry>(raw: unknown, place: string, what: string, schema: z.ZodMiniType<Entry>, leftOut: LeftOut[]) {
    const { data, error } = z.safeParse(schema, raw);
    const path = [place, ...(error?.issues[0]?.path ?? [])].join('.');
    if (error)
      leftOut.push({ what, name: textIn(raw, 'name'), why: `${path} is missing or not valid.`, isFault: true });
    return data;
  }
}

/** An entry that is wrong is listed, and the others are still read. Those that name no virtual host go `into` one. */
export function readDefinitions(text: string, into?: string): DefinitionsFile {
  const root = parsed(text.replace(/^\uFEFF/, ''));
  const reader = new Reader(root, into);
  reader.readEntities();
  reader.readPolicies();
  reader.noteTheRest();
  if (reader.hosts.size === 0) reader.host(reader.home);
  const version = /^\d+\.\d+(\.\d+)?/.exec(textIn(root, 'rabbitmq_version') ?? textIn(root, 'rabbit_version') ?? '');
  return { version: version?.[0], hosts: [...reader.hosts.values()], leftOut: reader.leftOut };
}
