import type { LessonState, Progress, Viewer } from '../../classroom/records.ts';
import { type Call, callApi } from '../kit/api.ts';
import { Observable } from '../kit/observable.ts';
import { GUEST, LocalStore, withChange } from './local-store.ts';
import { Outbox } from './outbox.ts';

export interface ProgressState extends Progress {
  /** False until a guest's progress has been read from the browser. */
  ready: boolean;
}

export const NO_PROGRESS: Progress = { lessons: {}, passedLabs: {}, rightAnswers: {} };
export const RETRY_MS = 5000;

/** A person's progress: what the server last said, with what is in this browser's storage laid over it. */
export class ProgressStore extends Observable<ProgressState> {
  readonly local: LocalStore;
  /** Null for a guest, whose work stays in the local store. */
  readonly outbox: Outbox | null;
  private syncing: Promise<void> = Promise.resolve();
  private retry: ReturnType<typeof setTimeout> | undefined;
  /** Counts changes made here, so that a reply which predates one is not shown. */
  private changes = 0;

  constructor(
    readonly viewer: Viewer | null,
    onServer: Progress,
  ) {
    super({ ...onServer, ready: viewer !== null });
    this.local = new LocalStore(viewer?.id ?? GUEST);
    this.outbox = viewer && new Outbox(this.local);
  }

  /** Reads the local store and keeps it in step with the server, until the returned function is called. */
  start(): () => void {
    const stop = new AbortController();
    const { signal } = stop;
    this.outbox?.adoptGuestWork();
    this.show(this.state);
    addEventListener('beforeunload', (event) => this.local.wouldLose('draft') && event.preventDefault(), { signal });
    if (this.outbox) {
      addEventListener('online', () => void this.sync(), { signal });
      addEventListener('focus', () => void this.sync(), { signal });
      void this.sync();
    } else addEventListener('storage', () => this.show(NO_PROGRESS), { signal });
    return () => {
      stop.abort();
      clearTimeout(this.retry);
    };
  }

  call<Reply>(path: string, call?: Call): Promise<Reply> {
    return callApi(path, { ...call, userId: this.local.owner });
  }

  changeLesson(path: string, change: LessonState): void {
    this.local.put('lesson', path, withChange(this.local.get('lesson', path)?.value, change));
    this.changes++;
    this.show(this.state);
    void this.sync();
  }

  /** Shows a lab's pass or a question's verdict that is already recorded, in the local store or on the server. */
  note(kind: 'passedLabs' | 'rightAnswers', path: string, value: boolean): void {
    if (this.state[kind][path] === value) return;
    this.changes++;
    this.update({ [kind]: { ...this.state[kind], [path]: value } });
  }

  /** Sends what is in the local store, then fetches what the server has. Never rejects: it tries again later. */
  sync(): Promise<void> {
    this.syncing = this.syncing.then(async () => {
      clearTimeout(this.retry);
      const again = await this.exchange().catch(() => true);
      if (again) this.retry = setTimeout(() => void this.sync(), RETRY_MS);
    });
    return this.syncing;
  }

  /** Resolves when what was in the local store has been tried. */
  synced(): Promise<void> {
    return this.syncing;
  }

  private async exchange(): Promise<boolean> {
    if (!this.outbox) return false;
    const changes = this.changes;
    const retry = await this.outbox.flush();
    const onServer = await this.call<Progress>('progress');
    if (changes !== this.changes) return true;
    this.show(onServer);
    return retry;
  }

  private show(base: Progress): void {
    const lessons = { ...base.lessons };
    const passedLabs = { ...base.passedLabs };
    const rightAnswers = { ...base.rightAnswers };
    for (const { path, value } of this.local.list('lesson')) lessons[path] = withChange(lessons[path], value);
    for (const { path, value } of this.local.list('answer')) rightAnswers[path] = value.verdict.correct;
    // With an account, only the server's word makes a pass.
    for (const { path, value } of this.viewer ? [] : this.local.list('submission')) {
      if (value.grade.passed) passedLabs[path.slice(0, path.lastIndexOf('/'))] = true;
    }
    this.update({ lessons, passedLabs, rightAnswers, ready: true });
  }
}
