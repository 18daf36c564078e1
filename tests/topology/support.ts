import { openExport } from '@/lib/topology/open-export.ts';
import { Probe } from '@/lib/topology/probe/probe.ts';
import { isLoss } from '@/lib/topology/probe/verdict.ts';
import { Topology } from '@/lib/topology/topology.ts';

const prefixed = (keys) => Object.fromEntries(Object.entries(keys).map(([key, value]) => [`x-${key}`, value]));

export const classic = (name, keys = {}, flags = {}) => ({ name, arguments: prefixed(keys), ...flags });
/** Without a delivery limit, unless it is given one. */
export const quorum = (name, keys = {}) => classic(name, { 'queue-type': 'quorum', 'delivery-limit': -1, ...keys });
export const exchange = (name, type, rest = {}) => ({ name, type, ...rest });
export const bind = (source, destination, key = '', rest = {}) => ({
  source,
  destination,
  destination_type: 'queue',
  routing_key: key,
  ...rest,
});
export const AT_LEAST_ONCE = { 'dead-letter-strategy': 'at-least-once', overflow: 'reject-publish' };

export const topologyOf = (file, release = '4.2') =>
  new Topology(openExport(JSON.stringify(file)).hosts[0].definitions, release);

export async function probed(file, release = '4.2') {
  const probe = new Probe(topologyOf(file, release));
  const findings = await probe.findings();
  const about = (name, list = findings) =>
    list.filter(({ cases }) => cases.some((one) => one.name === name)).map(({ kind }) => kind);
  return {
    probe,
    findings,
    about,
    losses: (name) => about(name, findings.filter(isLoss)),
    detail: (kind) => findings.find((finding) => finding.kind === kind)?.cases[0].detail,
  };
}

const located = (vhost, list) => list.map((entry) => ({ vhost, ...entry }));

export const SECRETS = ['billing-svc', 'c2FsdGVkLWhhc2g=', 'hunter2', 'mover'];

/** As the management page exports a whole broker. */
export const COMPANY = {
  rabbit_version: '3.13.7',
  users: [
    {
      name: 'billing-svc',
      password_hash: 'c2FsdGVkLWhhc2g=',
      hashing_algorithm: 'rabbit_password_hashing_sha256',
      tags: [],
    },
  ],
  vhosts: [{ name: '/' }, { name: 'commerce' }, { name: 'analytics' }],
  permissions: [{ user: 'billing-svc', vhost: 'commerce', configure: '^$', write: '.*', read: '.*' }],
  global_parameters: [
    { name: 'cluster_name', value: 'prod-eu' },
    { name: 'mqtt_port_to_vhost_mapping', value: { 1883: '/' } },
  ],
  parameters: located('commerce', [
    { component: 'shovel', name: 'to-analytics', value: { 'src-uri': 'amqp://mover:hunter2@prod/commerce' } },
  ]),
  policies: located('commerce', [
    { name: 'dlx', pattern: '^billing\\.', 'apply-to': 'queues', definition: { 'dead-letter-exchange': 'dlx' } },
    { name: 'cap', pattern: '^billing\\.invoices$', priority: 5, definition: { 'max-length': 1000 } },
    { name: 'fed', pattern: '^orders$', 'apply-to': 'exchanges', definition: { 'federation-upstream-set': 'all' } },
  ]),
  queues: [
    ...located('commerce', [
      quorum('billing.invoices'),
      quorum('parked', { origin: 'amqp://mover:hunter2@prod/commerce' }),
    ]),
    ...located('analytics', [quorum('raw')]),
  ],
  exchanges: located('commerce', [
    exchange('orders', 'topic'),
    exchange('dlx', 'fanout'),
    exchange('later', 'x-delayed-message'),
  ]),
  bindings: located('commerce', [
    bind('orders', 'billing.invoices', 'order.paid'),
    bind('dlx', 'parked'),
    bind('later', 'parked'),
  ]),
};
