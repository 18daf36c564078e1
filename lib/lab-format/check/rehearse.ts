// Works out the data, the stories and the checks without playing them, at the usual values and at each range's ends.
import { nearest } from '../../grader/explain/spelling.ts';
import type { Variation } from '../../grader/explore/variation.ts';
import { Vary } from '../../grader/explore/vary.ts';
import { Random } from '../../grader/random-data.ts';
import type { Step } from '../../grader/story/steps.ts';
import { Scope } from '../formula/scope.ts';
import { LabMistake, mistakesIn } from '../mistake.ts';
import { readCheck } from '../read/checks.ts';
import { readData } from '../read/data.ts';
import { Fields } from '../read/fields.ts';
import { readStory } from '../read/story.ts';
import type { LabFile } from '../schema/lab.ts';

/** Of the choices between the first and the last. `warren check` plays them all. */
const MOST_BETWEEN = 2;

type Naming = Fields<{ program?: string; from?: string; at?: string }>;

/** Random lists are as long as they can be, so that no seed goes past a limit that the rehearsal kept to. */
class Highest extends Random {
  override integer(_min: number, max: number): number {
    return max;
  }
}

function checkNamed(f: Naming, key: 'program' | 'from' | 'at', what: string, known: string[]): void {
  const name = key === 'at' ? f.plain(key) : f.text(key)?.replace(/#\d+$/, '');
  if (name === undefined || known.includes(name)) return;
  const guess = nearest(name, known);
  const mend = guess
    ? `Did you mean "${guess}"?`
    : known.length > 0
      ? `It has: ${[...new Set(known)].join(', ')}.`
      : '';
  throw new LabMistake(`The story has no ${what} called "${name}". ${mend}`.trim(), [...f.path, key]);
}

function actorsIn(steps: Step[]): string[] {
  return steps.flatMap((step) => ('program' in step ? step.name : step.kind === 'rabbitmqctl' ? step.kind : []));
}

/** `actors` gathers each story's programs over all rehearsals, since a step with an `if` is in only some. */
function rehearse(file: LabFile, random: Random, vary: Vary, actors: string[][]): (() => void)[] {
  const { values } = readData(file, random, vary);
  // One allowance for all of it bounds the time that reading a file takes, and covers that of any one part.
  const lab = new Fields(file, new Scope(values), [], file);
  const own = readStory(lab);
  return [lab, ...lab.entries('hidden')].flatMap((each, index) => {
    const set = each as Fields<Pick<LabFile, 'goals'> & Partial<Pick<LabFile, 'story'>>>;
    const steps = index > 0 && set.plain('story') ? readStory(set) : own;
    const known = [...new Set([...(actors[index] ?? []), ...actorsIn(steps)])];
    actors[index] = known;
    const checkpoints = steps.flatMap((step) => (step.kind === 'checkpoint' ? step.name : []));
    const checks = set.entries('goals').flatMap((goal) => goal.repeated('checks'));
    for (const check of checks) {
      readCheck(check);
      checkNamed(check as Naming, 'at', 'checkpoint', checkpoints);
    }
    const stops = set.repeated('story').filter(({ entry }) => entry.do === 'stop' || entry.do === 'dropConnection');
    return ([...stops, ...checks] as Naming[]).map((f) => () => {
      for (const key of ['program', 'from'] as const) checkNamed(f, key, 'program or peer', actors[index] ?? []);
    });
  });
}

export function rehearsalMistakes(file: LabFile): LabMistake[] {
  return mistakesIn([], () => {
    const actors: string[][] = [];
    const usual = new Vary();
    const lastChecks = rehearse(file, new Random(1), usual, actors);
    const at = (end: 'min' | 'max'): Variation =>
      usual.ranges.map((range) => ({ kind: 'value', name: range.name, value: range[end] }));
    const between = usual.ranges.flatMap(({ kind, name, max }) =>
      kind === 'choice'
        ? Array.from(
            { length: Math.max(0, max - 1) },
            (_, index): Variation => [{ kind: 'value', name, value: index + 1 }],
          )
        : [],
    );
    lastChecks.push(...rehearse(file, new Highest(1), new Vary(at('max')), actors));
    for (const variation of [at('min'), ...between.slice(0, MOST_BETWEEN)])
      lastChecks.push(...rehearse(file, new Random(2), new Vary(variation), actors));
    for (const check of lastChecks) check();
  });
}
