// Decides whether a story can be played on a given broker, and what has to be left out or cut short.
import { exactDuration } from '../../grader/duration.ts';
import type { Step } from '../../grader/story/steps.ts';
import { commandsIn, whyNotScoped } from './control-lines.ts';
import { differences } from './outcome.ts';
import { type Rehearsal, rehearse, type Script } from './rehearsal.ts';
import type { CommandName, Target } from './target.ts';

export type Plan = { obstacle: string } | { rehearsal: Rehearsal; liberties: string[] };

/** Tried first in place of a wait that is over the limit. */
const SHORT_WAIT_MS = 3_000;

function obstacleIn(step: Step, { files }: Script, { commands }: Target): string | undefined {
  const needs = (name: CommandName) => (commands[name] ? undefined : `"${step.label}" needs --${name}`);
  switch (step.kind) {
    case 'restart':
      return commands['stop-node'] ? undefined : needs('restart');
    case 'crash':
      return needs('kill-node');
    case 'stop-node':
    case 'kill-node':
    case 'start-node':
      return needs(step.kind);
    case 'rabbitmqctl':
      return commandsIn(step, files).map(whyNotScoped).find(Boolean) ?? needs('rabbitmqctl');
    case 'lose-disk':
      return 'a lost disk would take other virtual hosts with it';
    case 'raise-alarm':
    case 'clear-alarm':
      return 'an alarm would block the publishers of other virtual hosts';
    default:
      return undefined;
  }
}

function obstacleInRun({ history, witnesses, wasCutShort, busyWaiter }: Rehearsal): string | undefined {
  if (busyWaiter) {
    return `\`${busyWaiter}\` is still in a loop that watches the clock when a step ends. Let it wait with a timer`;
  }
  if (wasCutShort) return 'it trips a limit of the sandbox';
  if (witnesses.some(({ tap }) => tap.isStranger)) return 'it uses another user or virtual host than the one given';
  if (history.events.some((event) => event.type === 'removed' && event.reason === 'not-yet-written')) {
    return 'what a real crash loses of unconfirmed messages is up to timing';
  }
  return undefined;
}

function cut(step: Step, toMs: number): Step {
  if (step.kind === 'advance') return { ...step, durationMs: toMs };
  if ('downForMs' in step) return { ...step, downForMs: toMs };
  return 'withinMs' in step ? { ...step, withinMs: toMs } : step;
}

/** A liberty is taken only if the engine shows the same outcome with it as without. */
export async function planFor(script: Script, target: Target): Promise<Plan> {
  if (script.broker) return { obstacle: 'it sets up its own virtual host or limits' };
  if (script.nodes > target.nodes.length) return { obstacle: `it needs ${script.nodes} nodes: give --broker for each` };
  const unplayable = script.steps.map((step) => obstacleIn(step, script, target)).find(Boolean);
  if (unplayable) return { obstacle: unplayable };
  let rehearsal = await rehearse(script);
  const obstacle = obstacleInRun(rehearsal);
  if (obstacle) return { obstacle };

  const { outcome } = rehearsal;
  const isFaithful = (other: Rehearsal) => !other.wasCutShort && differences(outcome, other.outcome).length === 0;
  if (!isFaithful(await rehearse(script, 2))) return { obstacle: 'what it does is up to chance' };

  const liberties: string[] = [];
  let { steps } = script;
  if (steps.some(({ kind }) => kind === 'slow-disk')) {
    steps = steps.filter(({ kind }) => kind !== 'slow-disk');
    rehearsal = await rehearse({ ...script, steps });
    if (!isFaithful(rehearsal)) return { obstacle: 'it depends on a slow disk' };
    liberties.push('the disk not slowed');
  }
  for (const { step, durationMs } of rehearsal.cues.filter((cue) => cue.durationMs > target.maxWaitMs)) {
    const before = steps;
    for (const toMs of [Math.min(SHORT_WAIT_MS, target.maxWaitMs), target.maxWaitMs]) {
      const shorter = before.map((each) => (each === step ? cut(step, toMs) : each));
      rehearsal = await rehearse({ ...script, steps: shorter });
      if (!isFaithful(rehearsal)) continue;
      liberties.push(`a wait of ${exactDuration(durationMs)} cut to ${exactDuration(toMs)}`);
      steps = shorter;
      break;
    }
    if (steps === before) return { obstacle: `"${step.label}" takes ${exactDuration(durationMs)}, over --max-wait` };
  }
  return { rehearsal, liberties };
}
