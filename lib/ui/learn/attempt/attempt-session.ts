import { POLL_MS } from '../../../classroom/attempts/pace.ts';
import type { AttemptStatus, Paper, SavedAnswer } from '../../../classroom/attempts/records.ts';
import { type Answer, isBlank, pairsOf } from '../../../quiz/answer.ts';
import type { SourceFiles } from '../../../sandbox/source.ts';
import { Observable } from '../../kit/observable.ts';
import type { LocalStore } from '../../saving/local-store.ts';
import { statusOf } from '../../saving/save-state.ts';
import { SyncedValue } from '../../saving/synced-value.ts';
import { type AttemptApi, readAnswer, wantsCode } from './attempt-api.ts';

export interface AttemptSessionState {
  /** False until the page's script runs. */
  ready: boolean;
  status: AttemptStatus;
  contact: 'online' | 'offline' | 'signed-out' | 'needs-code';
  /** Why the attempt is no longer this student's, such as a removal from the class. Nothing was handed in. */
  refusal?: string;
  /** By how much the end has moved since this page opened. */
  addedMs: number;
}

export interface Opening {
  id: string;
  paper: Paper;
  saved: Record<string, SavedAnswer>;
  status: AttemptStatus;
}

/** A smaller difference between the clocks is only the network's delay, and would make the countdown stutter. */
const DRIFT_MS = 1000;

export const filesOf = (answer: Answer, starter: SourceFiles) => (isBlank(answer) ? starter : pairsOf(answer));

/** An attempt in one open page: its answers, and the server's word on the time. */
export class AttemptSession extends Observable<AttemptSessionState> {
  readonly id: string;
  /** By question, in the paper's order. */
  readonly answers = new Map<string, SyncedValue<Answer>>();
  private readonly firstEnd: number | null;
  /** The server's clock less this device's, which may be set to anything. */
  private skewMs: number;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private isRunning = false;

  constructor(
    { id, paper, saved, status }: Opening,
    private readonly api: AttemptApi,
    local: LocalStore,
  ) {
    super({ ready: false, status, contact: 'online', addedMs: 0 });
    this.id = id;
    this.firstEnd = status.endsAt;
    this.skewMs = status.now - Date.now();
    const known = new Map(Object.entries(saved));
    for (const { id: question, lab } of paper.questions) {
      const starter = lab && paper.labs[lab]?.starter;
      const partsOf = starter ? (answer: Answer) => filesOf(answer, starter) : undefined;
      const source = {
        local,
        kind: 'attempt',
        path: `${id}/${question}`,
        remote: api.remote(question),
        partsOf,
      } as const;
      this.answers.set(
        question,
        new SyncedValue(source, readAnswer(known.get(question) ?? { answer: '', revision: 0 })),
      );
    }
  }

  readonly now = () => Date.now() + this.skewMs;

  /** Asks the server how the attempt stands, until the returned function is called. */
  start(): () => void {
    this.isRunning = true;
    this.update({ ready: true });
    void this.poll();
    return () => {
      this.isRunning = false;
      clearTimeout(this.timer);
    };
  }

  readonly catchUp = (): void => void this.flush().then(() => this.poll());

  /** Rejects, with a message for the student, unless every answer is saved and the attempt handed in. */
  async submit(): Promise<void> {
    await this.flush();
    const unsaved = this.unsaved();
    const unreached = unsaved.find(({ saveState }) => ['offline', 'unkept', 'signed-out'].includes(saveState));
    if (unsaved.length > 0) {
      throw unreached?.failure ?? new Error('Some answers are not saved. Go back, and see the note under each.');
    }
    await this.api.submit();
    this.update({ status: { ...this.state.status, ended: true } });
  }

  private unsaved() {
    return [...this.answers.values()].map((answer) => answer.current()).filter(({ isUnsaved }) => isUnsaved);
  }

  private async flush(): Promise<void> {
    await Promise.all([...this.answers.values()].map((answer) => answer.flush()));
  }

  private async poll(): Promise<void> {
    try {
      await this.hear(await this.api.status());
    } catch (error) {
      const code = statusOf(error);
      if (code === 403) this.update({ refusal: (error as Error).message });
      else if (code === 404) this.update({ refusal: 'This attempt is no longer open to you.' });
      else if (wantsCode(error)) this.update({ contact: 'needs-code' });
      else this.update({ contact: code === 401 ? 'signed-out' : 'offline' });
    }
    clearTimeout(this.timer);
    const { status, contact } = this.state;
    // Staff may reopen an attempt that has ended, and then what never arrived is sent.
    if (!this.isRunning || (status.ended && this.unsaved().length === 0)) return;
    const leftMs = (status.endsAt ?? Infinity) - this.now();
    const isUrgent = !this.state.refusal && (contact !== 'online' || leftMs < POLL_MS.usual);
    this.timer = setTimeout(() => void this.poll(), isUrgent ? POLL_MS.urgent : POLL_MS.usual);
  }

  private async hear(status: AttemptStatus): Promise<void> {
    const before = this.state;
    // Replies can overtake each other.
    if (status.now < before.status.now || (before.status.ended && this.unsaved().length === 0)) return;
    if (Math.abs(status.now - this.now()) > DRIFT_MS) this.skewMs = status.now - Date.now();
    // An answer may have arrived although its reply did not, and the student must not be told otherwise.
    if (status.ended && !before.status.ended) await this.flush();
    const addedMs = status.endsAt && this.firstEnd ? status.endsAt - this.firstEnd : 0;
    this.update({ status, addedMs, contact: 'online', refusal: undefined });
    if (status.ended) return;
    if (before.status.ended || before.refusal || this.unsaved().some(({ failure }) => statusOf(failure) === 409)) {
      await this.flush();
    }
    if (!Object.entries(status.revisions).some(([id, revision]) => this.answers.get(id)?.isBehind(revision))) return;
    for (const [id, saved] of Object.entries(await this.api.answers())) this.answers.get(id)?.follow(readAnswer(saved));
  }
}
