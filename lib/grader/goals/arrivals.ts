import type { PlainProperties, PlainValue } from '../../broker/events.ts';
import { formatValue, named } from '../explain/words.ts';
import type { CopyRecord } from '../history/records.ts';
import { decodeItem } from '../peers/items.ts';
import type { Finding } from './finding.ts';

/** One message as it entered a queue. */
export interface Arrival {
  /** The parsed JSON, or else the text. */
  item: unknown;
  properties: PlainProperties;
  /** Milliseconds since the story began. */
  at: number;
  copy: CopyRecord;
}

/** What is wrong with one message. */
export type Flaw = Pick<Finding, 'seen' | 'why'>;

export const arrivalOf = (copy: CopyRecord): Arrival => ({
  item: decodeItem(copy.message.info.body),
  properties: copy.message.info.properties,
  at: copy.began.at,
  copy,
});

/** `contentType` is `content_type` to everyone but amqplib. */
const protocolName = (key: string) => key.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
const letters = (name: string) => name.replace(/[-_]/g, '').toLowerCase();
const shown = (value: PlainValue | undefined) => (value === undefined ? 'not set' : named(formatValue(value)));

/** A table's keys may come in any order. */
function isSame(a: PlainValue | undefined, b: PlainValue | undefined): boolean {
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return a === b;
  if (Array.isArray(a) !== Array.isArray(b) || a instanceof Uint8Array !== b instanceof Uint8Array) return false;
  const others = new Map(Object.entries(b));
  const entries = Object.entries(a);
  return entries.length === others.size && entries.every(([key, value]) => isSame(value, others.get(key)));
}

function mismatch(name: string, wanted: PlainValue | undefined, actual: PlainValue | undefined): Flaw | undefined {
  if (isSame(wanted, actual)) return undefined;
  const why = wanted === undefined ? 'It should not be set.' : `It should be ${shown(wanted)}.`;
  return { seen: `${name} is ${shown(actual)}`, why };
}

/** The first of the wanted properties that a message lacks. It may have others, and other headers. */
export function propertyFlaw({ headers = {}, ...wanted }: PlainProperties, actual: PlainProperties): Flaw | undefined {
  for (const key of Object.keys(wanted) as (keyof typeof wanted)[]) {
    const flaw = mismatch(named(protocolName(key)), wanted[key], actual[key]);
    if (!flaw) continue;
    const namesake = Object.keys(actual.headers ?? {}).find((header) => letters(header) === letters(key));
    if (namesake === undefined) return flaw;
    return {
      ...flaw,
      why: `${flaw.why} The message has a header called ${named(namesake)}, which is not the property.`,
    };
  }
  return Object.entries(headers)
    .map(([key, value]) => mismatch(`the header ${named(key)}`, value, actual.headers?.[key]))
    .find((flaw) => flaw !== undefined);
}
