import type { LeftOut } from '../../broker/definitions/left-out.ts';
import { counted, formatCount } from '../../words/counted.ts';
import { KINDS } from './kinds.ts';
import type { Finding } from './probe.ts';

export interface Verdict {
  /** `open` is for when no loss was found, but not everything could be played. */
  answer: 'loses' | 'open' | 'safe';
  text: string;
}

export const isLoss = ({ kind }: Finding) => KINDS[kind].effect === 'lost';

/** "3 queues", or "2 queues and 1 exchange". */
export function countOf({ cases }: Finding): string {
  const counts = (['queue', 'exchange'] as const).flatMap((kind) => {
    const { size } = new Set(cases.filter(({ of }) => of === kind).map(({ name }) => name));
    return size > 0 ? counted(size, kind) : [];
  });
  return counts.join(' and ');
}

export function verdictOf(findings: Finding[], queueCount: number, leftOut: LeftOut[]): Verdict {
  const losses = findings.filter(isLoss);
  const { size } = new Set(losses.flatMap(({ cases }) => cases.map(({ name }) => name)));
  if (size > 0) {
    const which = queueCount === 1 ? 'The queue' : `${formatCount(size)} of ${counted(queueCount, 'queue')}`;
    return {
      answer: 'loses',
      text: `${which} can lose a confirmed, persistent message, in ${counted(losses.length, 'way')}.`,
    };
  }
  if (leftOut.some(({ isFault }) => isFault))
    return {
      answer: 'open',
      text: 'No play lost a message, but RabbitMQ refuses a part of the file, which was not played.',
    };
  if (queueCount === 0) return { answer: 'safe', text: 'This virtual host has no queues to play.' };
  return { answer: 'safe', text: 'No play lost a confirmed, persistent message.' };
}
