import type { Draft } from '../../classroom/records.ts';
import type { SourceFiles } from '../../sandbox/source.ts';
import { ApiError, randomId } from '../kit/api.ts';
import { Observable } from '../kit/observable.ts';
import type { DraftHome } from './draft-homes.ts';
import type { LocalRecord, LocalStore } from './local-store.ts';
import { RETRY_MS } from './progress-store.ts';

export type SaveState = 'saved' | 'saving' | 'offline' | 'conflict' | 'error';

interface DraftState {
  ready: boolean;
  files: SourceFiles;
  saveState: SaveState;
  /** The saved draft, while it is in conflict with `files`. */
  theirs: Draft | null;
}

/** One open editor's draft. Every change goes in the local store at once, and from there to the draft's home. */
export class DraftSession extends Observable<DraftState> {
  private readonly writer = randomId();
  private count = 0;
  /** The saved revision that `files` descend from. */
  private base: string | null = null;
  /** The stored copy of `files`, until it is saved. */
  private unsaved: LocalRecord<'draft'> | null = null;
  private isOpen = false;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private queue: Promise<void> = Promise.resolve();

  constructor(
    private readonly home: DraftHome,
    private readonly local: LocalStore,
    /** `course/lab/language` */
    private readonly path: string,
    starter: SourceFiles,
  ) {
    super({ ready: false, files: starter, saveState: 'saved', theirs: null });
  }

  /** Keeps the draft saved until the returned function is called. What is unsaved then is left to the outbox. */
  start(): () => void {
    this.isOpen = true;
    void this.sync();
    return () => {
      this.isOpen = false;
      clearTimeout(this.timer);
    };
  }

  /** Saves what is unsaved, or else catches up with what was saved elsewhere. Never rejects. */
  sync(): Promise<void> {
    this.queue = this.queue.then(async () => {
      clearTimeout(this.timer);
      try {
        if (!this.state.ready) await this.resume();
        await (this.unsaved ? this.save(this.unsaved) : this.follow());
      } catch (error) {
        const isKept = error instanceof ApiError && error.offline && !this.local.wouldLose('draft');
        this.update({ saveState: isKept ? 'offline' : 'error' });
        if (error instanceof ApiError && !error.permanent) this.syncIn(RETRY_MS);
      }
      this.update({ ready: true });
    });
    return this.queue;
  }

  readonly setFiles = (files: SourceFiles): void => {
    const previous = this.unsaved;
    const value = { files, revision: `${this.writer}.${++this.count}`, base: this.base };
    this.unsaved = { path: `${this.path}/${this.writer}`, time: Date.now(), value };
    this.local.put('draft', this.unsaved.path, value);
    if (previous && previous.path !== this.unsaved.path) this.local.remove('draft', previous);
    this.update({ files, saveState: this.state.saveState === 'saved' ? 'saving' : this.state.saveState });
    if (!this.state.theirs) this.syncIn(this.home.delayMs);
  };

  readonly keepMine = (): void => {
    if (!this.state.theirs) return;
    this.base = this.state.theirs.revision;
    this.update({ theirs: null, saveState: 'saving' });
    this.setFiles(this.state.files);
  };

  readonly takeTheirs = (): void => {
    if (!this.state.theirs) return;
    if (this.unsaved) this.local.remove('draft', this.unsaved);
    this.unsaved = null;
    this.show(this.state.theirs);
  };

  private syncIn(delayMs: number): void {
    clearTimeout(this.timer);
    if (delayMs === 0) void this.sync();
    else if (this.isOpen) this.timer = setTimeout(() => void this.sync(), delayMs);
  }

  /** Picks up edits that an earlier page left unsaved. The first that cannot be saved becomes this editor's. */
  private async resume(): Promise<void> {
    for (const record of this.home.unsaved()) {
      const outcome = await this.home.save(record).catch(() => null);
      if (outcome?.saved) continue;
      this.unsaved = record;
      this.base = record.value.base;
      this.update({ files: record.value.files });
      return;
    }
  }

  private async save(record: LocalRecord<'draft'>): Promise<void> {
    const outcome = await this.home.save({ ...record, value: { ...record.value, base: this.base } });
    if (!outcome.saved) {
      // The student may have settled an earlier report of this conflict meanwhile.
      if (this.unsaved && this.base !== outcome.theirs.revision) {
        this.update({ theirs: outcome.theirs, saveState: 'conflict' });
      }
      return;
    }
    this.local.remove('draft', record);
    this.base = outcome.revision;
    if (this.unsaved === record) this.unsaved = null;
    this.update({ theirs: null, saveState: this.unsaved ? 'saving' : 'saved' });
    if (this.unsaved) this.syncIn(this.home.delayMs);
  }

  private async follow(): Promise<void> {
    const draft = await this.home.load();
    if (this.unsaved) return;
    if (draft && draft.revision !== this.base) this.show(draft);
    else this.update({ saveState: 'saved' });
  }

  private show({ files, revision }: Draft): void {
    this.base = revision;
    this.update({ files, theirs: null, saveState: 'saved' });
  }
}
