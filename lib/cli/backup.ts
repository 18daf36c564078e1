import { backUp } from '../db/backup.ts';
import { databaseName } from '../db/database.ts';
import { type Command, parseOptions } from './command.ts';
import { onOneFile } from './database-file.ts';

const help = `Usage: warren backup FILE

Writes the whole database to a new file, even while Warren is serving. The file
holds password hashes and the site's secret, so keep it private. Courses are
files, and are not in it.`;

export const command: Command = {
  help,
  run: (args) =>
    onOneFile(parseOptions(args, {}).positionals, async (file) => {
      await backUp(file);
      return `Backed ${databaseName()} up to ${file}.`;
    }),
};
