// SQLite would wait for the disk at every commit. Here the commits of one turn of the event loop wait for it together.
import fs from 'node:fs';

/** SQLite holds no lock on its log, so closing another handle to that file is safe. */
function syncLog(databaseFile: string): void {
  const log = fs.openSync(`${fs.realpathSync(databaseFile)}-wal`, 'r+');
  try {
    fs.fdatasyncSync(log);
  } finally {
    fs.closeSync(log);
  }
}

/**
 * Gives a function that resolves once all that has been committed is on the disk. The sync is not left to Node's thread
 * pool, where it would queue behind a hall's password hashes.
 */
export function groupCommit(databaseFile: string): () => Promise<void> {
  let next: Promise<void> | undefined;
  return () => {
    next ??= new Promise(setImmediate).then(() => {
      next = undefined;
      syncLog(databaseFile);
    });
    return next;
  };
}
