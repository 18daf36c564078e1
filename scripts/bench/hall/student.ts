import { setTimeout as sleep } from 'node:timers/promises';
import { LAB_QUESTION, PASSWORD } from './set-up.ts';

const SAVE_EVERY_MS = 5000;
const POLL_EVERY_MS = 8000;
const RETRY_MS = 3000;

export interface Tally {
  saveMs: number[];
  /** Answers that were neither a success nor a broken connection. */
  errors: string[];
  retries: number;
}

/** Milliseconds from the start of the run. */
export interface Plan {
  signInAt: number;
  startAt: number;
  submitAt: number;
}

/** Does what the attempt's page does, and like it tries again when the connection fails. */
export class Student {
  /** The latest revision that the server said it had. */
  acknowledged = 0;
  attemptId = '';
  private cookie = '';

  constructor(
    private readonly login: string,
    readonly source: string,
    private readonly nextPort: () => number,
    private readonly tally: Tally,
  ) {}

  async sit(assignment: string, { signInAt, startAt, submitAt }: Plan, elapsed: () => number): Promise<void> {
    await sleep(signInAt - elapsed());
    await this.call('POST', '/api/account/sign-in', { login: this.login, password: PASSWORD });
    await this.call('GET', `/assignments/${assignment}`);
    await sleep(Math.max(0, startAt - elapsed()));
    this.attemptId = JSON.parse(await this.call('POST', `/api/assignments/${assignment}/attempts`, { number: 1 })).id;
    await this.call('GET', `/assignments/${assignment}/attempts/1`);
    const every = async (ms: number, work: () => Promise<unknown>) => {
      while (elapsed() + ms < submitAt) await Promise.all([sleep(ms), work()]);
    };
    await Promise.all([
      every(SAVE_EVERY_MS, () => this.save(`// Draft ${this.acknowledged}\n${this.source}`)),
      every(POLL_EVERY_MS, () => this.call('GET', `/api/attempts/${this.attemptId}`)),
    ]);
    await sleep(Math.max(0, submitAt - elapsed()));
    await this.save(this.source);
    await this.call('POST', `/api/attempts/${this.attemptId}/submit`, {});
    await this.call('GET', `/assignments/${assignment}/attempts/1`);
  }

  private async save(source: string): Promise<void> {
    const [revision, base] = [this.acknowledged + 1, this.acknowledged];
    const body = { answer: { 'checkout.js': source }, revision, base, writer: this.login };
    const reply = await this.call('PUT', `/api/attempts/${this.attemptId}/answers/${LAB_QUESTION}`, body);
    if (JSON.parse(reply).saved) this.acknowledged = revision;
    else this.tally.errors.push(`A save was not taken: ${reply.slice(0, 100)}`);
  }

  private async call(method: string, path: string, body?: object): Promise<string> {
    for (;;) {
      const began = performance.now();
      try {
        const init = { method, body: JSON.stringify(body), headers: { cookie: this.cookie } };
        const response = await fetch(`http://127.0.0.1:${this.nextPort()}${path}`, init);
        const text = await response.text();
        this.cookie = response.headers.getSetCookie()[0]?.split(';')[0] ?? this.cookie;
        if (!response.ok) this.tally.errors.push(`${response.status} for ${method} ${path}: ${text.slice(0, 100)}`);
        else if (method === 'PUT') this.tally.saveMs.push(performance.now() - began);
        return text;
      } catch {
        this.tally.retries++;
        await sleep(RETRY_MS);
      }
    }
  }
}
