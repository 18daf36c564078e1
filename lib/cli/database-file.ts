import { constants } from 'node:os';
import { explainFailure } from '../hosts/node/failures.ts';
import { Refusal } from '../words/refusal.ts';
import { userPath } from './command.ts';

/** What `backup` and `restore` share. `work` resolves to what to tell the user. */
export async function onOneFile([name, ...extra]: string[], work: (file: string) => Promise<string>): Promise<0> {
  if (!name || extra.length > 0) throw new Refusal('name one file');
  // A signal with no handler would end the process before its copy of the database is removed.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.on(signal, () => process.exit(128 + constants.signals[signal]));
  }
  try {
    console.log(await work(userPath(name)));
    return 0;
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal(`${explainFailure(error) ?? (error as Error).message} Nothing was changed.`);
  }
}
