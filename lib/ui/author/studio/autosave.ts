import { ApiError } from '../../kit/api.ts';

const PAUSE_MS = 400;
const RETRY_MS = 3000;

export type SaveState =
  | { status: 'saved' | 'saving' }
  /** `conflict`: another tab has saved this draft since. */
  | { status: 'failed' | 'conflict'; message: string };

interface Hooks<Value> {
  /** Resolves to the new revision. Without a revision, it overwrites. */
  send(name: string, value: Value, revision: number | undefined): Promise<number>;
  onState(state: SaveState): void;
  onSaved(): void;
}

/** Saves the latest value of each file after a pause in typing, one request at a time, and keeps trying. */
export class Autosave<Value> {
  private readonly waiting = new Map<string, Value>();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private running = Promise.resolve(true);

  constructor(
    private readonly revisions: Map<string, number | undefined>,
    private readonly hooks: Hooks<Value>,
  ) {}

  get hasUnsaved(): boolean {
    return this.waiting.size > 0;
  }

  change(name: string, value: Value): void {
    this.waiting.set(name, value);
    this.hooks.onState({ status: 'saving' });
    this.flushIn(PAUSE_MS);
  }

  /** Resolves to whether everything is saved. */
  flush(): Promise<boolean> {
    clearTimeout(this.timer);
    this.running = this.running.then(() => this.sendAll());
    return this.running;
  }

  /** Settles a conflict in this tab's favour. */
  overwrite(): Promise<boolean> {
    for (const name of this.waiting.keys()) this.revisions.delete(name);
    return this.flush();
  }

  /** Resolves once no request is under way. */
  async abandon(): Promise<void> {
    this.waiting.clear();
    await this.flush();
  }

  private flushIn(ms: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.flush(), ms);
  }

  private async sendAll(): Promise<boolean> {
    if (!this.hasUnsaved) return true;
    try {
      for (const [name, value] of this.waiting) {
        this.revisions.set(name, await this.hooks.send(name, value, this.revisions.get(name)));
        if (this.waiting.get(name) === value) this.waiting.delete(name);
      }
    } catch (error) {
      const isConflict = error instanceof ApiError && error.status === 409;
      this.hooks.onState({ status: isConflict ? 'conflict' : 'failed', message: (error as Error).message });
      if (!isConflict && !(error instanceof ApiError && error.permanent)) this.flushIn(RETRY_MS);
      return false;
    }
    if (!this.hasUnsaved) this.hooks.onState({ status: 'saved' });
    this.hooks.onSaved();
    return !this.hasUnsaved;
  }
}
