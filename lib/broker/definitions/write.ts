import type { PlainTable } from '../events.ts';
import type { Definitions, PolicyEntry } from './entries.ts';

const policyValue = ({ 'apply-to': applyTo, definition, pattern, priority }: PolicyEntry) => ({
  'apply-to': applyTo,
  definition,
  pattern,
  priority,
});

/** As a file that RabbitMQ imports. */
export function writeDefinitions(definitions: Definitions, version?: string, extras: PlainTable = {}): string {
  const { vhost, metadata, policies, queues, exchanges, bindings } = definitions;
  const located = <Entry extends { name: string }>({ name, ...rest }: Entry) => ({ name, vhost, ...rest });
  const file = {
    rabbit_version: version,
    rabbitmq_version: version,
    vhosts: [{ name: vhost, ...(Object.keys(metadata).length > 0 && { metadata }) }],
    ...extras,
    parameters: policies
      .filter(({ operator }) => operator)
      .map((policy) => ({ component: 'operator_policy', name: policy.name, vhost, value: policyValue(policy) })),
    policies: policies
      .filter(({ operator }) => !operator)
      .map((policy) => ({ name: policy.name, vhost, ...policyValue(policy) })),
    queues: queues.map(located),
    exchanges: exchanges.map(({ internal, ...exchange }) => ({ ...located(exchange), ...(internal && { internal }) })),
    bindings: bindings.map(({ source, ...rest }) => ({ source, vhost, ...rest })),
  };
  return JSON.stringify(file, null, 2);
}
