import type { LessonState, Progress, Viewer } from '../../classroom/records.ts';
import { ApiError, type Call, callApi } from '../kit/api.ts';
import { Observable } from '../kit/observable.ts';
import { GUEST, type LocalRecord, LocalStore, withChange } from './local-store.ts';

export interface ProgressState extends Progress {
  /** False until a guest's progress has been read from the browser. */
  ready: boolean;
  /** Some of it could not be put in the browser's storage, and would go with the page. */
  isFull: boolean;
  /** The session has ended, so nothing is being sent. */
  isSignedOut: boolean;
  /** Counts the times that a guest's work was added, so that whatever is on the page looks again. */
  adoptions: number;
  /** A guest's passes that the server turned down, in labs that are still not passed. */
  rejections: LocalRecord<'rejection'>[];
}

export const NO_PROGRESS: Progress = { lessons: {}, passedLabs: {}, rightAnswers: {}, passedTests: {} };
const RETRY_MS = 5000;
const WORK = [
  'draft',
  'submission',
  'answer',
  'attempt',
  'studio',
  'outline',
  'quiz',
  'spare',
  'paper',
  'test',
] as const;

/** A person's progress: what the server last said, with what is in this browser's storage laid over it. */
export class ProgressStore extends Observable<ProgressState> {
  readonly local: LocalStore;
  private syncing: Promise<void> = Promise.resolve();
  private retry: ReturnType<typeof setTimeout> | undefined;
  /** Counts changes made here, so that a reply which predates one is not shown. */
  private changes = 0;

  constructor(
    readonly viewer: Viewer | null,
    onServer: Progress,
  ) {
    super({ ...onServer, ready: viewer !== null, isFull: false, isSignedOut: false, adoptions: 0, rejections: [] });
    this.local = new LocalStore(viewer?.id ?? GUEST);
  }

  /** Reads the local store and keeps it in step with the server, until the returned function is called. */
  start(): () => void {
    const stop = new AbortController();
    const { signal } = stop;
    const unsubscribe = this.local.subscribe(() => this.update(this.local.current()));
    this.update(this.local.current());
    this.show(this.state);
    addEventListener('beforeunload', (event) => this.wouldLoseWork() && event.preventDefault(), { signal });
    if (this.viewer) {
      addEventListener('online', () => void this.sync(), { signal });
      addEventListener('focus', () => void this.sync(), { signal });
      void this.sync();
    } else addEventListener('storage', () => this.show(NO_PROGRESS), { signal });
    return () => {
      stop.abort();
      unsubscribe();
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

  /** Shows a pass or a question's verdict that is already recorded, in the local store or on the server. */
  note(kind: 'passedLabs' | 'rightAnswers' | 'passedTests', path: string, value: boolean): void {
    if (this.state[kind][path] === value) return;
    this.changes++;
    this.update({ [kind]: { ...this.state[kind], [path]: value } });
  }

  /** A guest's work has been put in the local store. */
  adopted(): void {
    this.changes++;
    this.show(this.state);
    void this.sync();
    this.update({ adoptions: this.state.adoptions + 1 });
  }

  dismissRejections(): void {
    for (const record of this.state.rejections) this.local.remove('rejection', record);
    this.update({ rejections: [] });
  }

  /** Sends what is in the local store, then fetches what the server has. Never rejects: it tries again later. */
  sync(): Promise<void> {
    this.syncing = this.syncing.then(async () => {
      clearTimeout(this.retry);
      const again = await this.exchange().catch((error) => {
        if (error instanceof ApiError && error.status === 401) this.update({ isSignedOut: true });
        return true;
      });
      if (again) this.retry = setTimeout(() => void this.sync(), RETRY_MS);
    });
    return this.syncing;
  }

  /** Resolves when what was in the local store has been tried. */
  synced(): Promise<void> {
    return this.syncing;
  }

  private async exchange(): Promise<boolean> {
    if (!this.viewer) return false;
    const changes = this.changes;
    // A guest never needs this, and no page needs it in order to show.
    const { retry, onServer, rejections } = await (await import('./outbox.ts')).exchange(this.local);
    this.update({ isSignedOut: false });
    if (changes !== this.changes) return true;
    this.show(onServer);
    this.update({ rejections });
    return retry;
  }

  /** Any record but a lesson's, which is written at every visit. */
  private wouldLoseWork(): boolean {
    return WORK.some((kind) => this.local.wouldLose(kind));
  }

  private show(base: Progress): void {
    const lessons = { ...base.lessons };
    const passedLabs = { ...base.passedLabs };
    const rightAnswers = { ...base.rightAnswers };
    for (const { path, value } of this.local.list('lesson')) lessons[path] = withChange(lessons[path], value);
    for (const { path, value } of this.local.list('answer')) {
      // A guest's wrong answer does not replace the account's right one.
      rightAnswers[path] = value.verdict.correct || (this.viewer !== null && rightAnswers[path] === true);
    }
    // With an account, only the server's word makes a pass.
    for (const { path, value } of this.viewer ? [] : this.local.list('submission')) {
      if (value.grade.passed) passedLabs[path.slice(0, path.lastIndexOf('/'))] = true;
    }
    const passedTests = { ...base.passedTests };
    for (const { path, value } of this.viewer ? [] : this.local.list('test')) {
      for (const id of value.result.passed ? value.result.lessons : [])
        passedTests[`${path.split('/')[0]}/${id}`] = true;
    }
    this.update({ lessons, passedLabs, rightAnswers, passedTests, ready: true });
  }
}
