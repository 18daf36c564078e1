import { databaseUrl } from '../hosts/node/settings.ts';

export const CLIENT_OPTIONS = {
  // Transactions take turns, so a whole class saving at once makes the last one wait.
  transactionOptions: { maxWait: 20_000, timeout: 20_000 },
  // Any other format takes a stack trace for every query, in case it fails.
  errorFormat: 'minimal',
} as const;

/**
 * For a transaction that first locks its rows, and writes only what belongs to them. PostgreSQL runs those side by
 * side. Prisma tells its adapter nothing but an isolation level, and is typed as SQLite's client, which has only one.
 */
export const withinOneRow = () => (databaseUrl() ? { isolationLevel: 'ReadCommitted' as 'Serializable' } : {});
