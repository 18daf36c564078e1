import type { PlainValue } from '../../broker/events.ts';
import { counted } from '../../words/counted.ts';
import type { History } from '../history/history.ts';
import { type MessageRecord, originalOf } from '../history/records.ts';

const DURATION_UNITS = [
  { name: 'd', ms: 86_400_000, from: 2 },
  { name: 'h', ms: 3_600_000, from: 2 },
  { name: 'min', ms: 60_000, from: 2 },
  { name: 's', ms: 1000, from: 1 },
];

const rounded = (value: number) => Number(value.toFixed(1));

export function formatDuration(ms: number): string {
  const unit = DURATION_UNITS.find((candidate) => ms >= candidate.ms * candidate.from);
  return unit ? `${rounded(ms / unit.ms)} ${unit.name}` : `${Math.round(ms)} ms`;
}

/** Virtual time as a stopwatch shows it: `1:05.020`. */
export function formatClock(ms: number): string {
  const whole = Math.floor(ms);
  const pad = (value: number, width: number) => String(Math.floor(value)).padStart(width, '0');
  const minutes = Math.floor(whole / 60_000);
  const lead = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${pad(minutes % 60, 2)}`;
  return `${lead}:${pad((whole / 1000) % 60, 2)}.${pad(whole % 1000, 3)}`;
}

export function formatBytes(bytes: number): string {
  if (bytes < 1024) return `${bytes} B`;
  if (bytes < 1024 ** 2) return `${rounded(bytes / 1024)} KiB`;
  return bytes < 1024 ** 3 ? `${rounded(bytes / 1024 ** 2)} MiB` : `${rounded(bytes / 1024 ** 3)} GiB`;
}

export function formatValue(value: PlainValue): string {
  if (value instanceof Uint8Array) return `<${counted(value.length, 'byte')}>`;
  if (Array.isArray(value)) return `[${value.map(formatValue).join(', ')}]`;
  if (value === null || typeof value !== 'object') return JSON.stringify(value);
  const entries = Object.entries(value).map(([key, inner]) => `${key}: ${formatValue(inner)}`);
  return `{ ${entries.join(', ')} }`;
}

/** A backtick inside a name would end its markup early. */
export const named = (name: string) => `\`${name.replaceAll('`', 'ˋ') || "''"}\``;

/** At most three, for a sentence. */
export function nameList(names: string[]): string {
  const shown = [...new Set(names)].slice(0, 3).map(named);
  return shown.length > 2 ? `${shown[0]}, ${shown[1]} and ${shown[2]}` : shown.join(' and ');
}

/** Closes words that end in a quoted error, so that more can follow. */
export const asSentence = (text: string) => (/[.?!]$/.test(text) ? text : `${text}.`);

export const exchangeName = (name: string) => (name === '' ? 'the default exchange' : `exchange ${named(name)}`);

export const queueName = (history: History, id: number) => named(history.queues.get(id)?.info.name ?? 'reply-to');

export const clientName = (history: History, connection: number) =>
  named(history.connections.get(connection)?.actor ?? 'a client');

/** A dead letter keeps the number of the message that it came from, so that the eye can follow it. */
export const messageNumber = (message: MessageRecord) => originalOf(message).info.id;

export const isPersistent = (message: MessageRecord) => message.info.properties.deliveryMode === 2;
