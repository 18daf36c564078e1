import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Refusal } from '../words/refusal.ts';

export const HISTORY_TABLE =
  'CREATE TABLE IF NOT EXISTS "_Migration" ("name" TEXT PRIMARY KEY, "appliedAt" TEXT NOT NULL)';

/** The first migration in `folder` that a database lacks. */
export function nextMigration(folder: string, applied: string[]): { name: string; sql: string } | undefined {
  const names = readdirSync(folder).filter((name) => name.endsWith('.sql'));
  const unknown = applied.find((name) => !names.includes(name));
  if (unknown) throw new Refusal(`the database is from a newer Warren (it has ${unknown}). Upgrade to open it.`);
  const name = names.sort().find((candidate) => !applied.includes(candidate));
  return name ? { name, sql: readFileSync(join(folder, name), 'utf8') } : undefined;
}
