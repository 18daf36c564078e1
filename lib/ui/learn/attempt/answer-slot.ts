import type { AnswerSave, SavedAnswer } from '../../../classroom/attempts/records.ts';
import type { Answer } from '../../../quiz/answer.ts';
import { ApiError } from '../../kit/api.ts';
import type { SaveState } from '../../saving/draft-session.ts';
import type { AttemptApi } from './attempt-api.ts';

type Unsaved = Required<AnswerSave>;

export interface SlotState {
  answer: Answer | undefined;
  saveState: SaveState;
  /** The saved answer, while it is in conflict with this one. */
  theirs?: SavedAnswer;
  /** Why the server refused it. */
  problem?: string;
}

/** Where an answer waits until the server has it, so that a reload does not lose it. */
export interface Keeping {
  get(): Unsaved | undefined;
  put(save: Unsaved): void;
  remove(save: Unsaved): void;
}

const RETRY_MS = 3000;

/** One question's answer, on its way to the server. */
export class AnswerSlot {
  state: SlotState;
  /** The latest revision known to be saved, and the highest that this page has given out. */
  private base: number;
  private highest = 0;
  private unsaved: Unsaved | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private sending: Promise<void> = Promise.resolve();

  constructor(
    private readonly writer: string,
    saved: SavedAnswer | undefined,
    private readonly send: (save: AnswerSave, isLeaving: boolean) => ReturnType<AttemptApi['save']>,
    private readonly keeping: Keeping,
    private readonly onChange: () => void,
  ) {
    this.base = saved?.revision ?? 0;
    this.state = { answer: saved?.answer, saveState: 'saved' };
  }

  /** Takes up what an earlier page left unsaved. */
  resume(): void {
    const left = this.unsaved ? undefined : this.keeping.get();
    if (!left) return;
    [this.unsaved, this.base, this.highest] = [left, left.base, left.revision];
    this.show({ answer: left.answer, saveState: 'saving' });
    void this.flush();
  }

  /** The delay is not put off by more typing, so that steady typing is saved too. */
  set(answer: Answer, delayMs = 0): void {
    this.highest = Math.max(this.highest, this.base) + 1;
    this.unsaved = { answer, revision: this.highest, base: this.base, writer: this.unsaved?.writer ?? this.writer };
    this.keeping.put(this.unsaved);
    this.show({ ...this.state, answer, saveState: this.state.saveState === 'saved' ? 'saving' : this.state.saveState });
    if (!this.state.theirs) this.timer ??= setTimeout(() => void this.flush(), delayMs);
  }

  /** Resolves, and never rejects, once what is unsaved has been tried. */
  flush(): Promise<void> {
    this.stop();
    this.sending = this.sending.then(() => this.save());
    return this.sending;
  }

  /** The page may be closing, so this does not wait its turn. */
  leave(): void {
    if (this.unsaved && !this.state.theirs) this.send(this.unsaved, true).catch(() => {});
  }

  stop(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  isBehind(revision = 0): boolean {
    return !this.unsaved && revision > this.base;
  }

  /** Shows what another device saved, unless there is a change here. */
  follow(saved: SavedAnswer): void {
    if (this.isBehind(saved.revision)) this.take(saved);
  }

  keepMine(): void {
    const { theirs, answer } = this.state;
    if (!theirs || answer === undefined) return;
    this.base = theirs.revision;
    this.state = { answer, saveState: 'saving' };
    this.set(answer);
  }

  takeTheirs(): void {
    if (this.unsaved) this.keeping.remove(this.unsaved);
    this.unsaved = undefined;
    if (this.state.theirs) this.take(this.state.theirs);
  }

  private take({ answer, revision }: SavedAnswer): void {
    this.base = revision;
    this.show({ answer, saveState: 'saved' });
  }

  private async save(): Promise<void> {
    const sent = this.unsaved;
    if (!sent || this.state.theirs) return;
    try {
      const outcome = await this.send(sent, false);
      if (!outcome.saved)
        return this.show({ answer: this.state.answer, saveState: 'conflict', theirs: outcome.theirs });
      this.base = outcome.revision;
      this.keeping.remove(sent);
      const { answer } = this.state;
      if (this.unsaved === sent) this.unsaved = undefined;
      this.show({ answer, saveState: this.unsaved ? 'saving' : 'saved' });
      // A change made meanwhile now descends from what was just saved.
      if (this.unsaved) this.set(this.unsaved.answer);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      const { answer } = this.state;
      this.show(
        error.offline ? { answer, saveState: 'offline' } : { answer, saveState: 'error', problem: error.message },
      );
      if (!error.permanent && error.status !== 409) this.timer ??= setTimeout(() => void this.flush(), RETRY_MS);
    }
  }

  private show(state: SlotState): void {
    this.state = state;
    this.onChange();
  }
}
