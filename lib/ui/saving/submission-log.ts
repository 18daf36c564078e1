import type { Submission } from '../../classroom/records.ts';
import type { Grade } from '../../grader/report.ts';
import type { SourceFiles } from '../../sandbox/source.ts';
import { ApiError, randomId } from '../kit/api.ts';
import { Observable } from '../kit/observable.ts';
import type { LocalRecord } from './local-store.ts';
import { postSubmission } from './outbox.ts';
import type { ProgressStore } from './progress-store.ts';

/** Browser storage is small, and each of a guest's passes is graded again when they sign up. */
const KEPT_FOR_GUESTS = 5;
const POLL_MS = 1500;

/** One lab's submissions, newest first: those in the local store, and those that the server has. */
export class SubmissionLog extends Observable<{ submissions: Submission[] }> {
  private onServer: Submission[] = [];
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly store: ProgressStore,
    private readonly course: string,
    private readonly lab: string,
    private readonly language: string,
  ) {
    super({ submissions: [] });
  }

  /** Never rejects: while anything is undecided, it looks again. */
  async refresh(): Promise<void> {
    if (this.store.viewer) {
      await this.store.synced();
      const path = `courses/${this.course}/labs/${this.lab}/submissions`;
      this.remember(await this.store.call<Submission[]>(path).catch(() => []));
    }
    this.show();
  }

  /** Resolves with the server's grade, or sooner if that has to wait: `submissions` then follows it. */
  readonly submit = async (
    files: SourceFiles,
    { passed, seed, release, goals, limit, plays, labFault }: Grade,
  ): Promise<Submission> => {
    const { local, viewer } = this.store;
    const id = randomId();
    const grade = { passed, seed, release, goals, limit, plays, labFault };
    const value = { id, language: this.language, files, claim: { passed, seed }, grade };
    const record = { path: `${this.course}/${this.lab}/${id}`, time: Date.now(), value };
    this.makeRoomFor(files);
    local.put('submission', record.path, value, record.time);
    if (!viewer) {
      this.show();
      return this.fromLocal(record);
    }
    try {
      const submission = await postSubmission(local, record);
      local.remove('submission', record);
      this.remember([submission]);
      return submission;
    } catch (error) {
      if (error instanceof ApiError && error.permanent) {
        local.remove('submission', record);
        throw error;
      }
      void this.store.sync();
      return this.fromLocal(record);
    } finally {
      this.show();
    }
  };

  stop(): void {
    clearTimeout(this.timer);
  }

  private stored(): LocalRecord<'submission'>[] {
    return this.store.local
      .list('submission', `${this.course}/${this.lab}`)
      .filter(({ value }) => value.language === this.language);
  }

  private makeRoomFor(files: SourceFiles): void {
    const same = (record: LocalRecord<'submission'>) => JSON.stringify(record.value.files) === JSON.stringify(files);
    const others = this.stored().filter((record) => !same(record));
    const surplus = this.store.viewer ? [] : others.slice(0, 1 - KEPT_FOR_GUESTS);
    for (const record of [...this.stored().filter(same), ...surplus]) this.store.local.remove('submission', record);
  }

  private fromLocal({ time, value: { id, files, grade, language } }: LocalRecord<'submission'>): Submission {
    return {
      id,
      time,
      language,
      files,
      seed: grade.seed,
      status: this.store.viewer ? 'unsent' : 'local',
      grade,
    };
  }

  private remember(submissions: Submission[]): void {
    const known = new Map(this.onServer.map((submission) => [submission.id, submission]));
    for (const submission of submissions.filter(({ language }) => language === this.language)) {
      if (submission.status !== 'grading' || !known.has(submission.id)) known.set(submission.id, submission);
    }
    this.onServer = [...known.values()].sort((a, b) => b.time - a.time);
  }

  private show(): void {
    const unsent = this.stored().filter(({ value }) => !this.onServer.some(({ id }) => id === value.id));
    const submissions = [...unsent.map((record) => this.fromLocal(record)).reverse(), ...this.onServer];
    this.update({ submissions });
    if (submissions.some(({ status, grade }) => status !== 'unsent' && grade?.passed)) {
      this.store.note('passedLabs', `${this.course}/${this.lab}`, true);
    }
    this.stop();
    if (submissions.some(({ status }) => status === 'unsent' || status === 'grading')) {
      this.timer = setTimeout(() => void this.refresh(), POLL_MS);
    }
  }
}
