import { restore } from '../db/backup.ts';
import { databaseName } from '../db/database.ts';
import { type Command, parseOptions } from './command.ts';
import { onOneFile } from './database-file.ts';

const help = `Usage: warren restore FILE [--replace]

Loads a backup, from this release or an earlier one, into the database in
DATABASE_URL or else in WARREN_DATA. Stop Warren first. If anything goes wrong,
nothing is changed.

  --replace   delete what the database holds; without it, one with accounts is refused`;

export const command: Command = {
  help,
  run(args) {
    const { values, positionals } = parseOptions(args, { replace: { type: 'boolean' } });
    return onOneFile(
      positionals,
      async (file) => `Restored ${await restore(file, values)} rows into ${databaseName()}.`,
    );
  },
};
