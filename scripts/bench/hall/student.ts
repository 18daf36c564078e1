import { readdirSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { gradePollMs, POLL_MS } from '../../../lib/classroom/attempts/pace.ts';
import type { AttemptStatus } from '../../../lib/classroom/attempts/records.ts';
import { vendorUrl } from '../../../lib/hosts/node/installation.ts';
import { withCode } from '../../../lib/quiz/lab-answer.ts';
import type { Language } from '../../../lib/sandbox/source.ts';
import type { Browser, Tally } from './browser.ts';
import { LAB_QUESTION, PASSWORD } from './set-up.ts';

const SAVE_EVERY_MS = 5000;

/** The editor and the JavaScript sandbox. */
const LAB_FILES = (['editor', 'runner'] as const)
  .map(vendorUrl)
  .flatMap((folder) => readdirSync(`public${folder}`).map((name) => `${folder}/${name}`))
  .filter((path) => !/python|figure|probe|package-|\.gz$/.test(path));

/** Times by `Date.now()`. */
export interface Plan {
  signInAt: number;
  startAt: number;
  lastSaveAt: number;
  /** Otherwise the clock ends the attempt. */
  submits: boolean;
}

/** What Next's router says of the assignment's page as it leaves it, so that the layout is not sent again. */
const routerStateAt = (assignment: string) => {
  const page = [['assignment', assignment, 'd', null], { children: ['__PAGE__', {}] }];
  return encodeURIComponent(JSON.stringify(['', { children: ['assignments', { children: page }] }]));
};

const until = (time: number) => sleep(Math.max(0, time - Date.now()));

/** Does what the attempt's pages do, in a browser whose cache is empty. */
export class Student {
  /** The latest revision that the server said it had. */
  acknowledged = 0;
  attemptId = '';
  private readonly cached = new Set<string>();
  private hasHandedIn = false;

  constructor(
    private readonly login: string,
    readonly language: Language,
    readonly source: string,
    private readonly browser: Browser,
    private readonly tally: Tally,
  ) {}

  async sit(assignment: string, plan: Plan): Promise<void> {
    await until(plan.signInAt);
    await this.browser.call('POST', '/api/account/sign-in', { login: this.login, password: PASSWORD });
    await this.loadFilesIn(await this.browser.call('GET', `/assignments/${assignment}`));
    await until(plan.startAt);
    const started = await this.browser.call('POST', `/api/assignments/${assignment}/attempts`, { number: 1 });
    this.attemptId = JSON.parse(started()).id;
    const page = `/assignments/${assignment}/attempts/1`;
    await this.loadFilesIn(await this.browser.navigate(page, routerStateAt(assignment)), LAB_FILES);
    if (this.language === 'python') await this.loadPython();
    const ended = this.followClock();
    await this.work(plan);
    if (!plan.submits) await ended;
    for (let timesAsked = 0, isGrading = true; isGrading; timesAsked++) {
      await sleep(gradePollMs(timesAsked));
      isGrading = (await this.status()).isGrading ?? false;
    }
    await this.browser.navigate(page);
  }

  private async loadFilesIn(page: () => string, alsoLoads: string[] = []): Promise<void> {
    const html = page();
    const named = [
      ...(html.match(/\/(_next\/static|vendor)\/[\w./~-]+\.\w+/g) ?? []),
      ...(html.match(/\/api\/[\w/-]+\/module/g) ?? []),
    ];
    const wanted = [...new Set([...named, ...alsoLoads])].filter((file) => !this.cached.has(file));
    for (const file of wanted) this.cached.add(file);
    await Promise.all(wanted.map((file) => this.browser.call('GET', file)));
  }

  answerWith(source: string) {
    return withCode(undefined, this.language, { [this.language === 'python' ? 'checkout.py' : 'checkout.js']: source });
  }

  private async loadPython(): Promise<void> {
    const files: { url: string }[] = JSON.parse((await this.browser.call('GET', '/api/python'))());
    await Promise.all(files.map(({ url }) => this.browser.call('GET', url)));
  }

  private async work({ lastSaveAt, submits }: Plan): Promise<void> {
    while (Date.now() + SAVE_EVERY_MS < lastSaveAt) {
      await Promise.all([sleep(SAVE_EVERY_MS), this.save(`${this.source}\n${this.acknowledged}`)]);
    }
    await until(lastSaveAt);
    await this.save(this.source);
    if (submits) await this.browser.call('POST', `/api/attempts/${this.attemptId}/submit`, {});
    this.hasHandedIn = submits;
  }

  private async followClock(): Promise<void> {
    while (!this.hasHandedIn) {
      const { ended, endsAt, now } = await this.status();
      if (ended) return;
      await sleep((endsAt ?? Infinity) - now < POLL_MS.usual ? POLL_MS.urgent : POLL_MS.usual);
    }
  }

  private async status(): Promise<AttemptStatus> {
    return JSON.parse((await this.browser.call('GET', `/api/attempts/${this.attemptId}`))());
  }

  private async save(source: string): Promise<void> {
    const [revision, base] = [this.acknowledged + 1, this.acknowledged];
    const body = { answer: this.answerWith(source), revision, base, writer: this.login };
    const reply = (await this.browser.call('PUT', `/api/attempts/${this.attemptId}/answers/${LAB_QUESTION}`, body))();
    if (JSON.parse(reply).saved) this.acknowledged = revision;
    else this.tally.errors.push(`A save was not taken: ${reply.slice(0, 100)}`);
  }
}
