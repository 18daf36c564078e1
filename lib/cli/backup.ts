import { backUp } from '../db/backup.ts';
import { databaseName } from '../db/database.ts';
import { counted } from '../words/counted.ts';
import { type Command, parseOptions } from './command.ts';
import { onOneFile } from './database-file.ts';

const help = `Usage: warren backup FILE

Writes the whole database, and every course that does not ship with Warren, to a
new file, even while Warren is serving. The file holds password hashes and the
site's secret, so keep it private.`;

export const command: Command = {
  help,
  run: (args) =>
    onOneFile(parseOptions(args, {}).positionals, async (file) => {
      const courses = await backUp(file);
      const also = courses.length > 0 ? `, with ${counted(courses.length, 'course')}: ${courses.join(', ')}` : '';
      return `Backed ${databaseName()} up to ${file}${also}.`;
    }),
};
