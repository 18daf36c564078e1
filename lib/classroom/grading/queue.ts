import { EventEmitter, once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { SubmissionRow } from '../../db/database.ts';
import { giveWay } from '../../hosts/node/give-way.ts';
import { log } from '../../hosts/node/log.ts';
import { isUrgent, LEASE_MS, leaseNext, type Outcome, ownerOf, record, release, renew } from './leases.ts';

/** Enough to keep the pool's threads busy. The rest wait in the database, where a crash cannot lose them. */
export const HELD_AT_ONCE = 4;
const MAX_LEASES = 5;
const GAVE_UP = 'The server could not grade this submission. That is no fault of yours: run it again later.';

const complain = (error: unknown) => log('error', 'grading', { error });

export interface Chores {
  /** Runs once a result is recorded. */
  afterGrading?(submission: SubmissionRow): Promise<void>;
  /** Runs when the queue is made and every few seconds after, and may store submissions. */
  regularly?(): Promise<void>;
}

/** Grades stored submissions: those just made, and those that a crash left behind. */
export class GradingQueue {
  /** By student. Each has one place at a time, so that nobody can crowd out the rest. */
  private readonly held = new Map<string, SubmissionRow>();
  private readonly finished = new EventEmitter().setMaxListeners(0);
  private leasing: Promise<void> = Promise.resolve();
  private readonly timer = setInterval(() => this.tick(), LEASE_MS / 3).unref();
  private stopped = false;
  /** A look for work is due, and has not begun. */
  private isAwake = false;
  private chore: Promise<void> | undefined;

  constructor(
    private readonly grade: (submission: SubmissionRow) => Promise<Outcome>,
    private readonly chores: Chores = {},
  ) {
    this.doChore();
  }

  /** Looks for work at the next lull. */
  wake(): void {
    if (this.isAwake) return;
    this.isAwake = true;
    // A grade can wait a moment, and the saves of those who are still working cannot.
    this.leasing = this.leasing
      .then(giveWay)
      .then(() => this.leaseAll())
      .catch(complain);
  }

  /** Resolves when this process has graded the submission, or when the time is up. */
  async waitFor(id: string, withinMs: number): Promise<void> {
    if (this.stopped) return;
    await once(this.finished, id, { signal: AbortSignal.timeout(withinMs) }).catch(() => {});
  }

  stop(): void {
    this.stopped = true;
    clearInterval(this.timer);
  }

  /** Stops, finishes what it can in the time, and hands the rest back, for another instance or the next start. */
  async drain(withinMs: number): Promise<void> {
    this.stop();
    const deadline = Date.now() + withinMs;
    await this.leasing;
    while (this.held.size > 0 && Date.now() < deadline) await sleep(20);
    await Promise.all([...this.held.values()].map((submission) => release(submission).catch(complain)));
    // Those who wait are told that their work is stored and not yet graded.
    for (const id of this.finished.eventNames()) if (id !== 'error') this.finished.emit(id);
  }

  private tick(): void {
    for (const submission of this.held.values()) renew(submission).catch(complain);
    this.doChore();
    this.wake();
  }

  private doChore(): void {
    this.chore ??= this.chores
      .regularly?.()
      .catch(complain)
      .then(() => {
        this.chore = undefined;
        this.wake();
      });
  }

  private async leaseAll(): Promise<void> {
    this.isAwake = false;
    // Urgent work has places of its own, so that slow practice cannot keep it waiting in the database.
    await this.leaseWhile(() => [...this.held.values()].filter(isUrgent).length < HELD_AT_ONCE, true);
    await this.leaseWhile(() => this.held.size < HELD_AT_ONCE, false);
  }

  private async leaseWhile(hasRoom: () => boolean, onlyUrgent: boolean): Promise<void> {
    while (!this.stopped && hasRoom()) {
      const submission = await leaseNext([...this.held.keys()], { onlyUrgent });
      if (!submission) return;
      this.held.set(ownerOf(submission), submission);
      void this.work(submission);
    }
  }

  /** After a failure the lease runs out, and it is tried again. */
  private async work(submission: SubmissionRow): Promise<void> {
    try {
      const gaveUp = { grade: { passed: false, seed: submission.seed, goals: [], labFault: GAVE_UP } };
      await record(submission, submission.leases > MAX_LEASES ? gaveUp : await this.grade(submission));
      await this.chores.afterGrading?.(submission);
    } catch (error) {
      log('error', 'grading', { submission: submission.id, lab: submission.lab, error });
    }
    this.held.delete(ownerOf(submission));
    this.finished.emit(submission.id);
    this.wake();
  }
}
