import type { LessonState } from '../../classroom/records.ts';
import { Observable } from '../kit/observable.ts';
import { type Kind, type Records, readRecord } from './stored-records.ts';

export interface LocalRecord<K extends Kind> {
  path: string;
  time: number;
  value: Records[K];
}

export const GUEST = 'guest';

export const withChange = (state: LessonState | undefined, change: LessonState): LessonState => ({
  ...state,
  ...change,
  ticks: { ...state?.ticks, ...change.ticks },
});

/**
 * One person's work that the server does not have, in localStorage under `warren:1:OWNER:KIND:PATH`. For a guest that
 * is all of it. `isFull` says that some of it would go with the page.
 */
export class LocalStore extends Observable<{ isFull: boolean }> {
  /** What the browser refused to store, because storage is full or turned off. It lasts as long as the page. */
  private readonly overflow = new Map<string, string>();
  /** The `kind/path` of each value that an editor on this page is saving. */
  readonly editing = new Set<string>();

  /** With `inMemory`, nothing outlasts the page. */
  constructor(
    readonly owner: string,
    private readonly inMemory = false,
  ) {
    super({ isFull: false });
  }

  get<K extends Kind>(kind: K, path: string): LocalRecord<K> | undefined {
    const key = this.key(kind, path);
    try {
      const { time, value: stored } = JSON.parse(this.overflow.get(key) ?? localStorage.getItem(key) ?? '');
      const value = readRecord(kind, stored);
      return value && { path, time, value };
    } catch {
      return undefined;
    }
  }

  /** The records at `path` and under it, oldest first. */
  list<K extends Kind>(kind: K, path = ''): LocalRecord<K>[] {
    const [root, prefix] = [this.key(kind, ''), this.key(kind, path && `${path}/`)];
    return [...new Set([...this.storedKeys(), ...this.overflow.keys()])]
      .filter((key) => `${key}/`.startsWith(prefix))
      .flatMap((key) => this.get(kind, key.slice(root.length)) ?? [])
      .sort((a, b) => a.time - b.time);
  }

  /** Changes nothing, and says so, if the browser refuses the record. */
  tryPut<K extends Kind>(kind: K, path: string, value: Records[K], time = Date.now()): boolean {
    if (this.inMemory) return false;
    try {
      localStorage.setItem(this.key(kind, path), JSON.stringify({ time, value }));
    } catch {
      return false;
    }
    this.setOverflow(this.key(kind, path));
    return true;
  }

  /** What the browser refuses is held until the page closes. */
  put<K extends Kind>(kind: K, path: string, value: Records[K], time = Date.now()): LocalRecord<K> {
    if (!this.tryPut(kind, path, value, time)) this.setOverflow(this.key(kind, path), JSON.stringify({ time, value }));
    return { path, time, value };
  }

  /** Whether a record at `path`, or under it, would go with the page. */
  wouldLose(kind: Kind, path = ''): boolean {
    const prefix = this.key(kind, path && `${path}/`);
    return [...this.overflow.keys()].some((key) => `${key}/`.startsWith(prefix));
  }

  /** Removes the record, unless it has changed since it was read. */
  remove<K extends Kind>(kind: K, { path, value }: Pick<LocalRecord<K>, 'path' | 'value'>): void {
    if (JSON.stringify(this.get(kind, path)?.value) !== JSON.stringify(value)) return;
    const key = this.key(kind, path);
    if (this.storedKeys().includes(key)) localStorage.removeItem(key);
    this.setOverflow(key);
  }

  private setOverflow(key: string, text?: string): void {
    if (text === undefined) this.overflow.delete(key);
    else this.overflow.set(key, text);
    const isFull = this.overflow.size > 0;
    if (isFull !== this.state.isFull) this.update({ isFull });
  }

  private key(kind: Kind, path: string): string {
    return `warren:1:${this.owner}:${kind}:${path}`;
  }

  private storedKeys(): string[] {
    try {
      return this.inMemory ? [] : Array.from({ length: localStorage.length }, (_, at) => localStorage.key(at) ?? '');
    } catch {
      return [];
    }
  }
}
