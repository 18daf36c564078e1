import type { QueueInfo, QueueSettings } from '../../broker/events.ts';
import { exactDuration } from '../duration.ts';
import type { QueueState } from '../history/broker-state.ts';
import { combine, type Finding, met } from './finding.ts';

export type QueueTraits = Partial<Pick<QueueInfo, 'type' | 'durable' | 'exclusive' | 'autoDelete'>> & QueueSettings;

function describeTrait(key: string, value: unknown): string {
  const words = key
    .replace(/Ms$/, '')
    .replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)
    .replace('ttl', 'TTL')
    .replace('expires', 'expiry')
    .replace('auto delete', 'auto-delete');
  if (key === 'type') return `a ${value} queue`;
  if (typeof value === 'boolean') return value ? words : `not ${words}`;
  if (value === undefined) return `no ${words}`;
  if (typeof value === 'number') return `${words} ${key.endsWith('Ms') ? exactDuration(value) : value}`;
  return `${words} \`${value}\``;
}

const FIXED_AT_DECLARATION = ['type', 'durable', 'exclusive', 'autoDelete', 'maxPriority', 'singleActiveConsumer'];

function originOfTrait(key: string, declarer: string, { policy, operatorPolicy }: QueueSettings): string {
  const declared = `That is how \`${declarer}\` declared it`;
  if (FIXED_AT_DECLARATION.includes(key)) return `${declared}.`;
  if (operatorPolicy !== undefined) {
    const other = policy === undefined ? '' : `, from the policy \`${policy}\``;
    return `That follows from its arguments${other} and from the operator policy \`${operatorPolicy}\`.`;
  }
  if (policy === undefined) return `${declared}, and no policy applies to it.`;
  return `That follows from its arguments and from \`${policy}\`, the one policy that applies to it.`;
}

export function checkTraits(state: QueueState, traits: QueueTraits): Finding {
  const actual: Record<string, unknown> = { ...state.info, ...state.info.settings };
  const { actor, id: event } = state.queue.began;
  return combine(
    Object.entries(traits).map(([key, value]) => {
      const [expected, seen] = [
        `\`${state.info.name}\`: ${describeTrait(key, value)}`,
        describeTrait(key, actual[key]),
      ];
      const why = originOfTrait(key, actor, state.info.settings);
      const isMet = actual[key] === value || (value === false && actual[key] === undefined);
      return isMet ? met(expected) : { met: false, expected, seen, why, event };
    }),
  );
}
