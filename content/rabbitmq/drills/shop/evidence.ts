// What the goals read of a shift.
import { decodeItem, type Evidence, type Finding, type History, met, missed } from 'warren/lab';
import { isDeclined, type ShopOrder } from './orders.ts';

export const PARKED = 'orders.parked';
const MOST_NAMED = 3;

export interface Shift {
  /** Placed during the shift, or waiting to be charged when it begins. */
  unpaid: ShopOrder[];
  /** Paid for before it, and waiting for their parcel and receipt. */
  earlier: ShopOrder[];
  /** In `orders.parked` when it begins. */
  parked: ShopOrder[];
  /** Its receipt reaches `receipts` twice. Its parcel has gone already. */
  repeated: ShopOrder;
  /** The play in which the providers and the disk stall, and orders may be late. */
  isStalled: boolean;
}

export type Seen = Evidence & Shift;
export type Copy = History['copies'] extends Map<number, infer Record> ? Record : never;
export type Message = Copy['message'];

const decoded = new WeakMap<Message, Record<string, unknown>>();

export function fieldsOf(message: Message): Record<string, unknown> {
  const known = decoded.get(message);
  if (known) return known;
  const item = decodeItem(message.info.body);
  const fields = typeof item === 'object' && item !== null ? { ...item } : {};
  decoded.set(message, fields);
  return fields;
}

export function idOf(message: Message): string {
  const { id, order } = fieldsOf(message);
  return String(order ?? id);
}

export const idsOf = (orders: ShopOrder[]) => orders.map(({ id }) => id);
export const isBy = (program: string, actor: string) => actor.split('#')[0] === program;
export const copiesIn = (history: History, queue: string) => history.queuesNamed(queue).flatMap(({ copies }) => copies);
export const sentBy = (history: History, program: string) =>
  [...history.messages.values()].filter(
    ({ published }) => published.type === 'published' && isBy(program, published.actor),
  );
export const chargesIn = (history: History) =>
  sentBy(history, 'payments').filter((message) => fieldsOf(message).receipt);
export const hasFields = (message: Message, fields: object) =>
  Object.entries(fields).every(([name, value]) => fieldsOf(message)[name] === value);
export const toServe = ({ earlier, unpaid }: Shift) => [...earlier, ...unpaid.filter((order) => !isDeclined(order))];
export const toEmail = (shift: Shift) => [...toServe(shift), shift.repeated].filter(({ email }) => email);

export const takenBy = (history: History, queue: string, taker: string) =>
  copiesIn(history, queue).filter(({ ended }) => ended?.fate === 'acked' && isBy(taker, ended.actor));

/** Met if no order is in the list. `{}` in `seen` stands for those that are. */
export function none(ids: string[], expected: string, seen: string): Finding {
  const all = [...new Set(ids)];
  if (all.length === 0) return met(expected);
  const names = all.slice(0, MOST_NAMED).map((id) => `\`${id}\``);
  const others = all.length > MOST_NAMED ? ` and ${all.length - MOST_NAMED} more` : '';
  return missed({ expected, seen: seen.replace('{}', names.join(', ') + others) });
}
