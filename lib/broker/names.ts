import { accessRefused } from './errors.ts';

/** The one user, and its password. */
export const USER = 'guest';
export const REPLY_TO = 'amq.rabbitmq.reply-to';

export const withoutLineBreaks = (name: string) => name.replace(/[\r\n]/g, '');

export function checkNotReserved(kind: 'queue' | 'exchange', name: string): void {
  if (name.startsWith('amq.')) throw accessRefused(`${kind} name '${name}' contains reserved prefix 'amq.*'`);
}
