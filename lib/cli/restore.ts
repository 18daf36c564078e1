import { forgetInstances, isServing } from '../authoring/studio/instances.ts';
import { missingCourses } from '../classroom/classes/missing-courses.ts';
import { pauseAfterRestore } from '../classroom/lti/sync/pause.ts';
import { restore } from '../db/backup.ts';
import { databaseName } from '../db/database.ts';
import { Refusal } from '../words/refusal.ts';
import { type Command, parseOptions } from './command.ts';
import { onOneFile } from './database-file.ts';

const help = `Usage: warren restore FILE [--replace]

Loads a backup, from this release or an earlier one, into the database in
DATABASE_URL or else in WARREN_DATA, and puts its courses back. It refuses while
Warren is serving. If anything goes wrong, the database is not changed.

  --replace   delete what the database holds; without it, one with accounts is refused`;

async function restoreFrom(file: string, options: { replace?: boolean }): Promise<string> {
  if (await isServing()) {
    throw new Refusal(
      `Warren is serving from ${databaseName()}. Stop it first. If it has just been killed, wait 30 seconds.`,
    );
  }
  const { rows, notes } = await restore(file, options);
  const paused = await pauseAfterRestore();
  await forgetInstances();
  return [`Restored ${rows} rows into ${databaseName()}.`, ...notes, ...(await missingCourses()), ...paused].join('\n');
}

export const command: Command = {
  help,
  run(args) {
    const { values, positionals } = parseOptions(args, { replace: { type: 'boolean' } });
    return onOneFile(positionals, (file) => restoreFrom(file, values));
  },
};
