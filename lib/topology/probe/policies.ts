/** Policies whose pattern fits a name, but which the engine does not apply to it. */
import { policyOf } from '../../broker/definitions/declare.ts';
import type { PolicyEntry } from '../../broker/definitions/entries.ts';
import { writeDefinitions } from '../../broker/definitions/write.ts';
import type { PlainTable } from '../../broker/events.ts';
import { named } from '../../grader/explain/words.ts';
import { rabbitmqctl } from '../../grader/story/steps.ts';
import { Slice } from '../slice.ts';
import { emptyBroker, type Facts, type Topology } from '../topology.ts';
import type { Observation } from './kinds.ts';
import type { Staging } from './stage.ts';

const MOST_COMPARED = 12;
const list = new Intl.ListFormat('en-GB', { type: 'disjunction' });

const rivalOf = ({ applied }: Facts, policy: PolicyEntry) =>
  applied.find(({ operator }) => operator === policy.operator);

export function policyObserver({ release }: Topology) {
  const { policies } = emptyBroker(release);

  function appliesAlone(facts: Facts, policy: PolicyEntry, definition: PlainTable): boolean {
    const { name } = facts.entry;
    policies.set(policyOf({ ...policy, definition }));
    const applied = facts.kind === 'queue' ? policies.forQueue(name, facts.type) : undefined;
    const winner = applied ? (applied.policy ?? applied.operatorPolicy) : policies.forExchange(name);
    policies.clear(policy.name, policy.operator);
    return winner !== undefined;
  }

  function observe(facts: Facts, policy: PolicyEntry): Observation | undefined {
    const winner = rivalOf(facts, policy);
    if (policy === winner) return undefined;
    const isQueue = facts.kind === 'queue';
    const keys = Object.entries(policy.definition)
      .filter(([key]) => (key === 'alternate-exchange') !== isQueue)
      .filter(([key, value]) => appliesAlone(facts, policy, { [key]: value }))
      .map(([key]) => key);
    const isSet = (key: string) =>
      key in (winner?.definition ?? {}) || `${isQueue ? 'x-' : ''}${key}` in facts.entry.arguments;
    const missing = list.format(keys.filter((key) => !isSet(key)).map(named));
    if (!appliesAlone(facts, policy, policy.definition))
      return missing
        ? { kind: 'policy-unfit', detail: `It gets no ${missing} from ${named(policy.name)}.` }
        : undefined;
    if (!winner || keys.length === 0) return undefined;
    const [one, other] = [named(winner.name), named(policy.name)];
    if (winner.priority === policy.priority)
      return { kind: 'policy-tie', detail: `${one} and ${other} both have the priority ${policy.priority}.` };
    return missing
      ? { kind: 'policy-shadowed', detail: `${one} wins, so it gets no ${missing} from ${other}.` }
      : undefined;
  }

  /** Each with its policy's place in `facts.matching`. */
  return (facts: Facts) =>
    facts.matching.slice(0, MOST_COMPARED).flatMap((policy, variant) => {
      const observation = observe(facts, policy);
      return observation ? { ...observation, variant } : [];
    });
}

/** Shows the queue or exchange with only that policy, and then with the one that it really gets. */
export function policyStaging(topology: Topology, facts: Facts, variant: number): Staging {
  const policies = facts.matching.slice(variant, variant + 1);
  const winner = policies[0] && rivalOf(facts, policies[0]);
  const definitions = { ...new Slice(topology).add(facts).definitions, policies };
  const columns =
    facts.kind === 'queue'
      ? 'list_queues name type policy operator_policy effective_policy_definition'
      : 'list_policies';
  const show = rabbitmqctl(`rabbitmqctl ${columns}`, { label: 'List what applies' });
  if (!winner) return { definitions, story: () => [show] };
  // As it is in the file, where a plugin's policy still has its keys.
  const written = topology.definitions.policies.findLast(
    ({ name, operator }) => name === winner.name && operator === winner.operator,
  );
  const added = Object.keys(winner.definition).length === 0 && written ? written : winner;
  const add = rabbitmqctl('rabbitmqctl import_definitions policy.json -q', {
    label: `Add the policy ${named(winner.name)}`,
  });
  return {
    definitions,
    files: { 'policy.json': writeDefinitions({ ...definitions, policies: [added] }) },
    story: () => [show, add, { ...show }],
  };
}
