import { database } from '../../db/database.ts';
import type { Transaction } from '../transaction.ts';

type Key = 'sign-up' | 'address' | 'lms-sync' | 'privacy' | 'contact';

export async function readSetting(key: Key): Promise<string | undefined> {
  return (await (await database()).setting.findUnique({ where: { key } }))?.value;
}

export async function writeSetting(tx: Transaction, key: Key, value: string): Promise<void> {
  await tx.setting.upsert({ where: { key }, create: { key, value }, update: { value } });
}

export const isSignUpOpen = async () => (await readSetting('sign-up')) !== 'closed';
