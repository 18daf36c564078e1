import type { Outcome, Scenario } from '../grade-lab.ts';
import { History } from '../history/history.ts';
import { emptyLog } from '../run-log.ts';
import type { Variation } from './variation.ts';

const keyOf = ({ goals }: Scenario, variation: Variation) => JSON.stringify([goals[0]?.id, variation]);

/** The plays of one answer that never met a difference between 4.2 and 4.3. They need not be played on both. */
export class SharedPlays {
  private readonly outcomes = new Map<string, Outcome>();
  /** Whether any play has met one. */
  releaseMattered = false;

  find(scenario: Scenario, variation: Variation): Outcome | undefined {
    return this.outcomes.get(keyOf(scenario, variation));
  }

  add(scenario: Scenario, variation: Variation, outcome: Outcome): void {
    this.releaseMattered ||= outcome.releaseMattered;
    if (outcome.releaseMattered || outcome.log.limit?.name === 'wall-clock') return;
    // Nothing looks into a play that went well, and all their logs together would be large.
    const wentWell = !outcome.log.limit && outcome.goals.every(({ met }) => met);
    const kept = wentWell ? { ...outcome, log: emptyLog(), history: new History(), checkpoints: new Map() } : outcome;
    this.outcomes.set(keyOf(scenario, variation), kept);
  }
}
