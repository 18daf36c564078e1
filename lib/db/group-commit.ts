// SQLite would wait for the disk at every commit. Here the commits of one turn of the event loop wait for it together.
import fs from 'node:fs';

export class GroupCommit {
  private next: Promise<void> | undefined;
  private failure: Error | undefined;

  constructor(private readonly databaseFile: string) {}

  /**
   * Resolves once all that has been committed is on the disk. The sync is not left to Node's thread pool, where it
   * would queue behind a hall's password hashes.
   */
  onDisk(): Promise<void> {
    this.next ??= new Promise(setImmediate).then(() => {
      this.next = undefined;
      this.syncLog();
    });
    return this.next;
  }

  /** After a failed sync, Linux drops the pages and lets later syncs succeed. A crash would lose all that followed. */
  refuseIfUnsafe(): void {
    if (this.failure) throw this.failure;
  }

  /** SQLite holds no lock on its log, so closing another handle to that file is safe. */
  private syncLog(): void {
    this.refuseIfUnsafe();
    const log = fs.openSync(`${fs.realpathSync(this.databaseFile)}-wal`, 'r+');
    try {
      fs.fdatasyncSync(log);
    } catch (cause) {
      const problem = `The disk did not take a write to ${this.databaseFile} (${(cause as Error).message})`;
      this.failure = new Error(`${problem}. Check the disk, and start Warren again.`, { cause });
      throw this.failure;
    } finally {
      fs.closeSync(log);
    }
  }
}
