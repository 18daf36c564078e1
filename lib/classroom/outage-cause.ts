import { failureJustNow } from '../db/recent-failures.ts';
import { explainFailure } from '../hosts/node/failures.ts';

/** Plain words for an error that an outage caused. better-auth throws its own in place of the database's. */
export function outageCause(error: unknown): string | undefined {
  const isReplaced = error instanceof Error && error.name === 'APIError';
  return explainFailure(error) ?? (isReplaced ? failureJustNow()?.words : undefined);
}
