// Judges an answer on the release that was asked for, and then on the lab's other one.
import type { Release } from '../../broker/events.ts';
import { DEFAULT_RELEASE } from '../../broker/release-names.ts';
import type { LabModule } from '../lab.ts';
import type { LabReport, OtherRelease } from '../report.ts';
import { describeFailure } from './counterexamples.ts';
import { type ExploreOptions, exploreLab } from './explore-lab.ts';
import { SharedPlays } from './shared-plays.ts';

export interface ReleaseOptions extends ExploreOptions {
  /**
   * `tell` says whether the answer passes on the other release. `accept` looks only if it has failed, and takes the
   * result that meets more goals, so that a recorded grade does not depend on where a switch stood.
   */
  other?: 'tell' | 'accept';
}

function verdictOn(release: Release, report: LabReport): OtherRelease {
  const { passed, limit, labFault } = report;
  if (labFault !== null || limit?.name === 'wall-clock') return { release, passed: null };
  return passed ? { release, passed } : { release, passed, why: describeFailure(report) };
}

const goalsMet = ({ goals, limit, labFault }: LabReport) =>
  limit || labFault !== null ? 0 : goals.filter(({ met }) => met).length;

export async function exploreOnBoth(module: LabModule, options: ReleaseOptions): Promise<LabReport> {
  const { release: own = DEFAULT_RELEASE, alsoOn } = module.lab;
  const release = options.release ?? own;
  const other = release === own ? alsoOn : release === alsoOn ? own : undefined;
  if (!other || !options.other) return exploreLab(module, options);

  const shared = new SharedPlays();
  const first = await exploreLab(module, { ...options, shared });
  const isSettled = first.labFault !== null || first.limit?.name === 'wall-clock';
  if (isSettled || (options.other === 'accept' && (first.passed || !shared.releaseMattered))) return first;
  if (!shared.releaseMattered) return { ...first, otherRelease: verdictOn(other, first) };

  const before = first.plays ?? 1;
  const onPlay: ExploreOptions['onPlay'] = ({ done, total }) =>
    options.onPlay?.({ done: before + done, total: before + total });
  onPlay({ done: 0, total: before });
  const there = { ...options, onPlay, onUsual: undefined, onUpdate: undefined, shared, release: other };
  if (options.other === 'tell') {
    // A counterexample is worth shrinking only if somebody will read it.
    const told = await exploreLab(module, { ...there, until: 'any', shrinks: first.passed });
    return { ...first, otherRelease: verdictOn(other, told) };
  }
  const second = await exploreLab(module, there);
  if (goalsMet(second) > goalsMet(first)) return { ...second, otherRelease: { release, passed: false } };
  // Why it failed there could name a hidden goal.
  return { ...first, otherRelease: { release: other, passed: verdictOn(other, second).passed } };
}
