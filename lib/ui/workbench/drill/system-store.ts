import type { Release } from '../../../broker/events.ts';
import { History } from '../../../grader/history/history.ts';
import type { ActionOf } from '../../../grader/live/actions.ts';
import type { LiveCommand } from '../../../grader/live/commands.ts';
import { Metrics, type QueueSeries } from '../../../grader/live/metrics.ts';
import { type Outcome, outcomeOf } from '../../../grader/live/outcome.ts';
import { changesBroker, commandsAfter, ctlCommandIn, RUNBOOK } from '../../../grader/live/runbook.ts';
import type { RunLog } from '../../../grader/report.ts';
import { JobQueue } from '../../../hosts/browser/job-queue.ts';
import { LiveBroker } from '../../../hosts/browser/live-broker.ts';
import type { SourceFiles } from '../../../sandbox/source.ts';
import { messageOfError } from '../../kit/message-of-error.ts';
import { Observable } from '../../kit/observable.ts';
import type { LabView } from '../../saving/lab-view.ts';

export interface SystemState {
  /** Null until the incident has been played. */
  log: RunLog | null;
  queues: QueueSeries[];
  /** When the learner changed something at the prompt. */
  changedAt: number[];
  /** Why the system is gone. */
  failure: string | null;
}

export const STARTING: SystemState = { log: null, queues: [], changedAt: [], failure: null };

const LONGEST_MS = 30 * 60_000;
const GONE: Outcome = { tone: 'bad', text: 'The system is not running. Choose Start again.' };

/** A drill's live system. It begins with the starter's code, whatever the draft has become. */
export class SystemStore extends Observable<SystemState> {
  private readonly broker: LiveBroker;
  private readonly queue = new JobQueue();
  private readonly metrics = new Metrics();
  /** The commands that have changed this broker, as the runbook has them. */
  private readonly done: string[] = [];

  constructor({ runnerUrl, moduleUrl, outline, starter }: LabView, release: Release) {
    super(STARTING);
    const seed = Math.floor(Math.random() * 2 ** 31);
    const setting = { ...outline.broker, nodes: outline.nodes === 3 ? 3 : 1, release, seed } as const;
    this.broker = new LiveBroker(runnerUrl, setting, moduleUrl);
    void this.inTurn(() => this.run({ kind: 'incident', files: starter }));
  }

  async advance(durationMs: number): Promise<void> {
    await this.inTurn(async () => {
      await this.run({ kind: 'tick', untilMs: Math.min(this.broker.log.endedAt + durationMs, LONGEST_MS) });
      if (this.broker.log.endedAt >= LONGEST_MS) throw new Error('It has run for its 30 minutes.');
    });
  }

  async perform(action: ActionOf<'rabbitmqctl'>): Promise<Outcome> {
    return (await this.inTurn(() => this.control(action))) ?? GONE;
  }

  /** Runs what is new in the runbook, and restarts the services. A command that fails stops it before that. */
  async deploy(files: SourceFiles): Promise<Outcome> {
    const outcome = await this.inTurn(async (): Promise<Outcome> => {
      for (const command of commandsAfter(this.done, files[RUNBOOK] ?? '')) {
        const { tone, quote } = await this.control(
          { kind: 'rabbitmqctl', line: ctlCommandIn(command), files },
          command,
        );
        if (tone === 'bad') return { tone, text: `Not deployed, because a line of \`${RUNBOOK}\` failed.`, quote };
      }
      await this.run({ kind: 'deploy', files });
      return { tone: 'good', text: 'The services were restarted with your code.' };
    });
    return outcome ?? GONE;
  }

  close(): void {
    this.broker.close();
  }

  private async control(action: ActionOf<'rabbitmqctl'>, written = `rabbitmqctl ${action.line}`): Promise<Outcome> {
    const { log } = this.broker;
    await this.run({ kind: 'act', action });
    // A command's outcome is only what it printed, so the history need not be built.
    const outcome = outcomeOf(action, log, new History());
    if (outcome.tone !== 'bad' && changesBroker(action.line)) {
      this.done.push(written);
      this.update({ changedAt: [...this.state.changedAt, log.endedAt] });
    }
    return outcome;
  }

  private async run(command: LiveCommand): Promise<void> {
    let { isDone } = await this.broker.show(command);
    while (!isDone) ({ isDone } = await this.broker.show({ kind: 'resume' }));
  }

  /** Resolves to undefined if the system is gone. */
  private inTurn<Result>(work: () => Promise<Result>): Promise<Result | undefined> {
    return this.queue.add(async () => {
      if (this.state.failure) return undefined;
      const result = await work().catch((error) => void this.update({ failure: messageOfError(error) }));
      const { log } = this.broker;
      if (log.events.length > 0) this.update({ log: { ...log }, queues: this.metrics.read(log.events, log.endedAt) });
      return result;
    });
  }
}
