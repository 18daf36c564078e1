import type { AskedQuestion, JudgedTest } from '../../../classroom/self-study/records.ts';
import { type Answer, isBlank } from '../../../quiz/answer.ts';
import { ApiError, randomId } from '../../kit/api.ts';
import { Observable } from '../../kit/observable.ts';
import { callRoute } from '../../kit/routes.ts';
import type { ProgressStore } from '../../saving/progress-store.ts';
import type { Records } from '../../saving/stored-records.ts';
import { noteGuestTries } from './guest-cards.ts';

export interface TestState {
  /** The one that is being taken. */
  paper?: Records['paper'];
  questions?: AskedQuestion[];
  judged?: JudgedTest;
  isSending?: boolean;
  error?: string;
}

const ROUTE = 'courses/[course]/tests/[lesson]';
const NO_PAPER: TestState = { paper: undefined, questions: undefined, judged: undefined, error: undefined };

/** Takes a module's test. The paper and its answers are in the local store, so a reload and every tab share them. */
export class TestSession extends Observable<TestState> {
  private readonly path: string;

  constructor(
    private readonly store: ProgressStore,
    private readonly at: { course: string; lesson: string },
  ) {
    super({});
    this.path = `${at.course}/${at.lesson}`;
  }

  /** Catches up with the local store, in which another tab may have answered, submitted or begun again. */
  readonly follow = async (): Promise<void> => {
    const { paper: shown, judged, isSending } = this.state;
    if (judged || isSending) return;
    const paper = this.stored();
    if (paper?.id === shown?.id) return this.update({ paper });
    this.update({ ...NO_PAPER, paper });
    await this.load();
  };

  readonly begin = async (): Promise<void> => {
    if (!this.stored()) this.store.local.put('paper', this.path, { id: randomId(), answers: {} });
    this.update(NO_PAPER);
    await this.follow();
  };

  readonly load = async (): Promise<void> => {
    const id = this.state.paper?.id;
    if (!id) return;
    this.update({ error: undefined });
    const change = await callRoute(`GET ${ROUTE}`, this.at, {
      query: { paper: id },
      userId: this.store.local.owner,
    }).then(
      (questions) => ({ questions }),
      (error: Error) => ({ error: error.message }),
    );
    if (this.state.paper?.id === id) this.update(change);
  };

  answer(version: string, answer: Answer): void {
    const paper = this.stored();
    if (!paper || paper.id !== this.state.paper?.id) return void this.follow();
    const answers = { ...paper.answers, [version]: answer };
    this.update({ paper: this.store.local.put('paper', this.path, { ...paper, answers }).value });
  }

  /** Never rejects. After a failure the answers are still there, and sending them twice stores them once. */
  readonly submit = async (): Promise<void> => {
    const { paper, questions, isSending } = this.state;
    if (!paper || !questions || isSending) return;
    const answers = questions.map(({ version }) => ({
      version,
      answer: isBlank(paper.answers[version]) ? undefined : paper.answers[version],
    }));
    this.update({ isSending: true, error: undefined });
    try {
      const call = { body: { paper: paper.id, answers }, userId: this.store.local.owner };
      this.finish(await callRoute(`POST ${ROUTE}`, this.at, call));
    } catch (error) {
      // The test was edited. Answers to the questions that were not are found again by their versions.
      if (error instanceof ApiError && error.status === 409) await this.load();
      this.update({ error: (error as Error).message });
    }
    this.update({ isSending: false });
  };

  private finish(judged: JudgedTest): void {
    const [{ local }, { course }] = [this.store, this.at];
    const { result, receipt, answers } = judged;
    const paper = this.stored();
    if (paper?.id === result.paper) local.remove('paper', { path: this.path, value: paper });
    if (receipt) {
      local.put('test', `${this.path}/${result.paper}`, { result, receipt });
      const tries = Object.entries(answers).map(([path, { verdict }]) => ({
        path,
        at: result.judgedAt,
        correct: verdict?.correct === true,
      }));
      noteGuestTries(local, course, tries);
    }
    for (const lesson of result.passed ? result.lessons : [])
      this.store.note('passedTests', `${course}/${lesson}`, true);
    this.update({ judged, paper: undefined });
  }

  private stored() {
    return this.store.local.get('paper', this.path)?.value;
  }
}
