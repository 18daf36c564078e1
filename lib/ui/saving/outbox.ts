import { parseRevision } from '../../classroom/practice/draft-revisions.ts';
import type { Draft, Submission } from '../../classroom/records.ts';
import type { SaveReply } from '../../sync/conflict-rule.ts';
import { ApiError, type Call, callApi } from '../kit/api.ts';
import { GUEST, type LocalRecord, LocalStore, type Records, withChange } from './local-store.ts';

/** Sends a signed-in student's stored records to the server, and removes each once the server has it. */
export class Outbox {
  constructor(private readonly local: LocalStore) {}

  /** Takes over what was done as a guest in this browser, beside whatever the account has yet to send. */
  adoptGuestWork(): void {
    const guest = new LocalStore(GUEST);
    const move = <Kind extends keyof Records>(kind: Kind, adapt = (record: LocalRecord<Kind>) => record) => {
      for (const record of guest.list(kind)) {
        const { path, value, time } = adapt(record);
        guest.remove(kind, record);
        this.local.put(kind, path, value, time);
      }
    };
    move('lesson', (record) => {
      const { visitedAt, completed, ticks = {} } = record.value;
      // What the guest left unticked must not undo what the account has done.
      const done = {
        ...(visitedAt && { visitedAt }),
        ...(completed && { completed }),
        ticks: Object.fromEntries(Object.entries(ticks).filter(([, ticked]) => ticked)),
      };
      return { ...record, value: withChange(this.local.get('lesson', record.path)?.value, done) };
    });
    move('answer');
    move('draft', (record) => {
      const [course, lab, language] = record.path.split('/');
      return { ...record, path: `${course}/${lab}/${language}/${parseRevision(record.value.revision).writer}` };
    });
    move('submission');
  }

  async sendLesson(record: LocalRecord<'lesson'>): Promise<void> {
    const [course, lesson] = record.path.split('/');
    await this.call(`courses/${course}/lessons/${lesson}/progress`, 'PATCH', record.value);
    this.local.remove('lesson', record);
  }

  async sendAnswer(record: LocalRecord<'answer'>): Promise<void> {
    const [course, quiz, question] = record.path.split('/');
    const { id, answer } = record.value;
    await this.call(`courses/${course}/quizzes/${quiz}/answers`, 'POST', { id, question, answer, time: record.time });
    this.local.remove('answer', record);
  }

  /** A draft in conflict stays in the local store until the student chooses. */
  async sendDraft(record: LocalRecord<'draft'>): Promise<SaveReply<Draft>> {
    const [course, lab, language] = record.path.split('/');
    const path = `courses/${course}/labs/${lab}/drafts/${language}`;
    const outcome = await this.call<SaveReply<Draft>>(path, 'PUT', record.value);
    if (outcome.saved) this.local.remove('draft', record);
    return outcome;
  }

  async sendSubmission(record: LocalRecord<'submission'>): Promise<Submission> {
    const [course, lab] = record.path.split('/');
    const { id, language, files, claim, replay } = record.value;
    const path = `courses/${course}/labs/${lab}/submissions`;
    const submission = await this.call<Submission>(path, 'POST', { id, language, files, claim, replay });
    this.local.remove('submission', record);
    return submission;
  }

  /** Tries everything once. Resolves to whether anything is worth trying again soon. */
  async flush(): Promise<boolean> {
    const { local } = this;
    const sends: (() => Promise<unknown>)[] = [
      ...local.list('lesson').map((record) => () => this.sendLesson(record)),
      ...local.list('answer').map((record) => () => this.sendAnswer(record)),
      ...local.list('draft').map((record) => () => this.sendDraft(record)),
      ...local.list('submission').map((record) => () => this.sendSubmission(record)),
    ];
    let retry = false;
    for (const send of sends) {
      try {
        await send();
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        if (error.offline || error.status === 401) return true;
        // A refused record is kept all the same: its lesson may only be broken for now.
        retry ||= !error.permanent;
      }
    }
    return retry;
  }

  private call<Reply>(path: string, method: Call['method'], body: unknown): Promise<Reply> {
    return callApi(path, { method, body, userId: this.local.owner });
  }
}
