// What was done in this browser as a guest. It joins an account only when that account says that it is theirs.
import { GUEST, type LocalRecord, LocalStore, withChange } from './local-store.ts';

const KINDS = ['lesson', 'answer', 'draft', 'submission', 'test', 'review'] as const;

type GuestKind = (typeof KINDS)[number];

export type GuestRecord = { [K in GuestKind]: LocalRecord<K> & { kind: K } }[GuestKind];

const guest = new LocalStore(GUEST);

/** Opening a lesson is no work. */
export const isWork = (record: GuestRecord) =>
  record.kind !== 'lesson' || record.value.completed || Object.values(record.value.ticks ?? {}).includes(true);

export const guestRecords = () =>
  KINDS.flatMap((kind) => guest.list(kind).map((record) => ({ ...record, kind }) as GuestRecord));

/** Those that the account has not turned down. */
export const undecidedRecords = (account: LocalStore) =>
  guestRecords().filter(
    ({ kind, path, time }) => time > (account.get('declined', `${kind}/${path}`)?.value.until ?? -1),
  );

/** The record stays in the browser, for whoever made it. */
export function decline(account: LocalStore, { kind, path, time }: GuestRecord): void {
  account.put('declined', `${kind}/${path}`, { until: time });
}

/** The record as the account holds it, beside whatever the account has yet to send. */
function asAccounts(account: LocalStore, record: GuestRecord): GuestRecord {
  switch (record.kind) {
    case 'lesson': {
      const { visitedAt, completed, ticks = {} } = record.value;
      // What the guest left unticked must not undo what the account has done.
      const done = {
        ...(visitedAt && { visitedAt }),
        ...(completed && { completed }),
        ticks: Object.fromEntries(Object.entries(ticks).filter(([, ticked]) => ticked)),
      };
      return { ...record, value: withChange(account.get('lesson', record.path)?.value, done) };
    }
    case 'answer': {
      const waiting = account.get('answer', record.path);
      return waiting?.value.verdict.correct ? { ...waiting, kind: 'answer' } : record;
    }
    case 'draft': {
      const { value, writer, count } = record.value;
      const path = [...record.path.split('/', 3), `${writer}-${count}`].join('/');
      // It was edited from nothing that the account has, so it replaces no draft unasked.
      return { ...record, path, value: { value, writer, count, base: null } };
    }
    case 'submission':
      return { ...record, value: { ...record.value, fromGuest: true } };
    case 'test':
    case 'review':
      return record;
  }
}

/** Moves the record to the account's part of the store, from where the outbox sends it. */
export function adopt(account: LocalStore, record: GuestRecord): void {
  const { kind, path, value, time } = asAccounts(account, record);
  // First, since storage may have no room for both.
  guest.remove(kind, record);
  account.put(kind, path, value, time);
  if (account.wouldLose(kind, path)) guest.tryPut(kind, record.path, record.value, time);
}
