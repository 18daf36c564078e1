// Settings that would lose messages some day, whether or not a play lasts that long.
import { counted } from '../../words/counted.ts';
import { exactDuration } from '../duration.ts';
import type { QueueState } from '../history/broker-state.ts';
import type { CopyRecord } from '../history/records.ts';
import { type Finding, met } from './finding.ts';

export interface RetentionOptions {
  /** A time limit of at least this is fine. */
  forMs?: number;
  /** A limit of at least this many messages is fine. */
  upTo?: number;
}

type Threat = [seen: string, why: string] | false;

function threatsIn(
  { info }: QueueState,
  largestBytes: number,
  { forMs = Infinity, upTo = Infinity }: RetentionOptions,
): Threat[] {
  const { messageTtlMs, expiresMs, maxAgeMs, maxLength, maxLengthBytes, overflow } = info.settings;
  const isShort = (ms?: number): ms is number => ms !== undefined && ms < forMs;
  const whenFull = overflow?.startsWith('reject') ? 'it refuses new messages' : 'it throws out its oldest messages';
  return [
    info.exclusive && ['an exclusive queue', 'It goes with its connection, and so do its messages.'],
    info.autoDelete && ['an auto-delete queue', 'It goes when its last consumer leaves, and so do its messages.'],
    isShort(expiresMs) && [
      `an expiry of ${exactDuration(expiresMs)}`,
      'If nobody uses it for that long, it is deleted with its messages.',
    ],
    isShort(messageTtlMs) && [
      `a message TTL of ${exactDuration(messageTtlMs)}`,
      'A message that waits that long is removed.',
    ],
    isShort(maxAgeMs) && [`a maximum age of ${exactDuration(maxAgeMs)}`, 'Older messages are removed from the stream.'],
    maxLength !== undefined &&
      maxLength < upTo && [`a limit of ${counted(maxLength, 'message')}`, `When it is full, ${whenFull}.`],
    maxLengthBytes !== undefined &&
      maxLengthBytes < upTo * largestBytes && [
        `a limit of ${counted(maxLengthBytes, 'byte')}`,
        `When it is full, ${whenFull}.`,
      ],
  ];
}

export function checkRetention(state: QueueState, copies: CopyRecord[], options: RetentionOptions): Finding {
  const { forMs = Infinity } = options;
  const expected = `nothing that makes \`${state.info.name}\` lose a waiting message`;
  const largestBytes = copies.reduce((most, { message }) => Math.max(most, message.info.body.length), 1);
  const [seen, why] = threatsIn(state, largestBytes, options).find(Boolean) || [];
  if (seen) return { met: false, expected, seen, why, event: state.queue.began.id };
  const expiring = copies.find(({ message }) => Number(message.info.properties.expiration) < forMs)?.message;
  if (!expiring) return met(expected);
  return {
    met: false,
    expected,
    seen: `a message with an expiration of ${exactDuration(Number(expiring.info.properties.expiration))}`,
    why: 'It is removed if it waits that long.',
    event: expiring.published.id,
  };
}
