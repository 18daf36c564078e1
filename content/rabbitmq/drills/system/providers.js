// Stands in for the systems outside the shop. Each can do any number of jobs at once.
import { setTimeout as sleep } from 'node:timers/promises';

const tried = new Set();

const failure = (code, message) => Object.assign(new Error(message), { code });

/** Resolves to a receipt. */
export async function charge({ id, bank, card }) {
  await sleep(400);
  if (card === 'expired') throw failure('DECLINED', `${id}: the card was declined`);
  if (bank === 'hedgerow' && !tried.has(id)) {
    tried.add(id);
    throw failure('BANK_BUSY', `${id}: the bank is busy`);
  }
  return `receipt for ${id}`;
}

/** Resolves to the label on the parcel. */
export async function pack({ id }) {
  await sleep(2500);
  return `label for ${id}`;
}

export async function writeEmail({ id, email }) {
  await sleep(300);
  return { order: id, to: email };
}
