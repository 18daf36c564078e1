import Database from 'libsql';
import { LRUCache } from 'lru-cache';

/** A long statement lists many values, and seldom comes again. */
const KEPT = { statements: 500, characters: 5000 };

interface Prepared {
  statement: Database.Statement<[unknown[]]>;
  columns: string[];
  columnTypes: string[];
}

/** One connection, which keeps its prepared statements: preparing a small query costs several times what running it does. */
export class SqliteConnection {
  private db: Database.Database;
  private readonly kept = new LRUCache<string, Prepared>({ max: KEPT.statements });

  constructor(
    private readonly file: string,
    private readonly busyTimeoutMs: number,
  ) {
    this.db = this.connect();
  }

  execute(sql: string, args: unknown[] = []) {
    try {
      const { statement, ...shape } = this.prepared(sql);
      const values = args.map((arg) => (typeof arg === 'boolean' ? Number(arg) : arg));
      return shape.columns.length > 0
        ? { ...shape, rows: statement.all(values), rowsAffected: 0 }
        : { ...shape, rows: [], rowsAffected: statement.run(values).changes };
    } catch (error) {
      this.kept.delete(sql);
      // A statement that met a lock stays open, and later writes on its connection are acknowledged but never committed.
      if ((error as { code?: string }).code?.startsWith('SQLITE_BUSY')) {
        this.close();
        this.db = this.connect();
      }
      throw error;
    }
  }

  close(): void {
    this.kept.clear();
    this.db.close();
  }

  private connect(): Database.Database {
    const db = new Database(this.file, { timeout: this.busyTimeoutMs });
    // Otherwise an erased person's data would stay in the file's free pages.
    db.exec('PRAGMA secure_delete=ON');
    // A commit is left unsynced in the log, for `GroupCommit`. Checkpoints still sync.
    db.exec('PRAGMA synchronous=NORMAL');
    return db;
  }

  private prepared(sql: string): Prepared {
    const known = this.kept.get(sql);
    if (known) return known;
    const statement = this.db.prepare<[unknown[]]>(sql);
    const described = statement.columns();
    if (described.length > 0) statement.raw(true);
    const [columns, columnTypes] = [described.map(({ name }) => name), described.map(({ type }) => type ?? '')];
    const prepared = { statement, columns, columnTypes };
    if (sql.length <= KEPT.characters) this.kept.set(sql, prepared);
    return prepared;
  }
}
