import { POLL_MS } from '../../../classroom/attempts/pace.ts';
import type { AttemptStatus, SavedAnswer } from '../../../classroom/attempts/records.ts';
import { ApiError, randomId } from '../../kit/api.ts';
import { Observable } from '../../kit/observable.ts';
import type { LocalStore } from '../../saving/local-store.ts';
import { AnswerSlot, type Keeping, type SlotState } from './answer-slot.ts';
import type { AttemptApi } from './attempt-api.ts';

export interface AttemptSessionState {
  /** False until the page's script runs. */
  ready: boolean;
  answers: Record<string, SlotState>;
  status: AttemptStatus;
  contact: 'online' | 'offline' | 'signed-out';
  /** By how much the end has moved since this page opened. */
  addedMs: number;
}

export interface Opening {
  id: string;
  questions: string[];
  saved: Record<string, SavedAnswer>;
  status: AttemptStatus;
}

/** A smaller difference between the clocks is only the network's delay, and would make the countdown stutter. */
const DRIFT_MS = 1000;

function keepingOn(local: LocalStore | null, path: string): Keeping {
  return {
    get: () => local?.get('attempt', path)?.value,
    put: (value) => void local?.put('attempt', path, value),
    remove: (value) => local?.remove('attempt', { path, value }),
  };
}

/** A running attempt in one open page: its answers, and the server's word on the time. */
export class AttemptSession extends Observable<AttemptSessionState> {
  private readonly slots = new Map<string, AnswerSlot>();
  private readonly firstEnd: number | null;
  /** The server's clock less this device's, which may be set to anything. */
  private skewMs: number;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private isRunning = false;

  constructor(
    { id, questions, saved, status }: Opening,
    private readonly line: AttemptApi,
    local: LocalStore | null,
  ) {
    super({ ready: false, answers: {}, status, contact: 'online', addedMs: 0 });
    this.firstEnd = status.endsAt;
    this.skewMs = status.now - Date.now();
    const [writer, known] = [randomId(), new Map(Object.entries(saved))];
    for (const question of questions) {
      const send: ConstructorParameters<typeof AnswerSlot>[2] = (...save) => line.save(question, ...save);
      const show = () => this.update({ answers: this.answers() });
      this.slots.set(
        question,
        new AnswerSlot(writer, known.get(question), send, keepingOn(local, `${id}/${question}`), show),
      );
    }
    this.state.answers = this.answers();
  }

  readonly now = () => Date.now() + this.skewMs;

  slot(question: string): AnswerSlot {
    return this.slots.get(question) as AnswerSlot;
  }

  /** Keeps in step with the server, until the returned function is called. */
  start(): () => void {
    this.isRunning = true;
    for (const slot of this.slots.values()) slot.resume();
    this.update({ ready: true });
    void this.beat();
    return () => {
      this.isRunning = false;
      clearTimeout(this.timer);
      this.leave();
      for (const slot of this.slots.values()) slot.stop();
    };
  }

  readonly leave = (): void => {
    for (const slot of this.slots.values()) slot.leave();
  };

  readonly catchUp = (): void => void this.flush().then(() => this.beat());

  /** Rejects, with a message for the student, unless every answer is saved and the attempt handed in. */
  async submit(): Promise<void> {
    await this.flush();
    const states = Object.values(this.state.answers).map(({ saveState }) => saveState);
    if (states.includes('offline'))
      throw new Error('You are offline. Your answers are kept here: try again when you are back.');
    if (states.some((state) => state !== 'saved')) {
      throw new Error('Some answers are not saved. Go back, and see the note under each.');
    }
    await this.line.submit();
    this.update({ status: { ...this.state.status, ended: true } });
  }

  private answers() {
    return Object.fromEntries([...this.slots].map(([question, slot]) => [question, slot.state]));
  }

  private async flush(): Promise<void> {
    await Promise.all([...this.slots.values()].map((slot) => slot.flush()));
  }

  private async beat(): Promise<void> {
    try {
      await this.hear(await this.line.status());
    } catch (error) {
      const code = error instanceof ApiError ? error.status : 0;
      // The attempt is gone: deleted by staff, or a lab that was only looked at.
      if (code === 404) this.update({ status: { ...this.state.status, ended: true } });
      else this.update({ contact: code === 401 ? 'signed-out' : 'offline' });
    }
    clearTimeout(this.timer);
    const { status, contact } = this.state;
    if (!this.isRunning || status.ended) return;
    const leftMs = (status.endsAt ?? Infinity) - this.now();
    const isUrgent = contact !== 'online' || leftMs < POLL_MS.usual;
    this.timer = setTimeout(() => void this.beat(), isUrgent ? POLL_MS.urgent : POLL_MS.usual);
  }

  private async hear(status: AttemptStatus): Promise<void> {
    // Replies can overtake each other.
    if (this.state.status.ended || status.now < this.state.status.now) return;
    if (Math.abs(status.now - this.now()) > DRIFT_MS) this.skewMs = status.now - Date.now();
    const addedMs = status.endsAt && this.firstEnd ? status.endsAt - this.firstEnd : 0;
    this.update({ status, addedMs, contact: 'online' });
    if (!Object.entries(status.revisions).some(([id, revision]) => this.slots.get(id)?.isBehind(revision))) return;
    for (const [id, saved] of Object.entries(await this.line.answers())) this.slots.get(id)?.follow(saved);
  }
}
