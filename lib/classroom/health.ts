import { database } from '../db/database.ts';

/** Rejects unless the database is open, migrated and answering. */
export async function checkHealth(): Promise<void> {
  await (await database()).setting.count();
}
