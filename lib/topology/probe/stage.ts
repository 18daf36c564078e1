/** Plays a story on a fresh cluster that holds one slice. */
import { addDefinitions } from '../../broker/definitions/declare.ts';
import { type Definitions, defaultQueueTypeOf } from '../../broker/definitions/entries.ts';
import type { PlainTable } from '../../broker/events.ts';
import type { Release } from '../../broker/release-names.ts';
import type { History } from '../../grader/history/history.ts';
import type { RunLog } from '../../grader/report.ts';
import { castPrograms, type Runtime } from '../../grader/story/cast.ts';
import { Scheduler } from '../../grader/story/scheduler.ts';
import type { Step } from '../../grader/story/steps.ts';
import { World } from '../../grader/world/world.ts';
import { NODES } from '../slice.ts';

export interface Staging {
  definitions: Definitions;
  story(world: World): Step[];
  /** For `rabbitmqctl`. */
  files?: Record<string, string>;
}

const ONLY_PEERS: Runtime = { createProgram: () => Promise.reject(new Error('The probe runs no programs.')) };

export async function stage(
  staging: Staging,
  release: Release,
  seed: number,
): Promise<{ history: History; log: RunLog }> {
  const { definitions, story, files = {} } = staging;
  const { vhost } = definitions;
  const world = new World({ nodes: NODES, release, seed, vhost, defaultQueueType: defaultQueueTypeOf(definitions) });
  const { core } = world.broker;
  core.enter(() => {
    core.log.begin('operator', 1);
    addDefinitions(core, definitions);
  });
  const steps = story(world);
  const cast = await castPrograms(steps, world, {
    runtime: ONLY_PEERS,
    answer: {},
    folder: new Map(Object.entries(files)),
  });
  const scheduler = new Scheduler(world, steps, cast);
  while (scheduler.step());
  world.recorder.publish();
  return world.recorder;
}

/** Lowers these policy keys, and the arguments of the same names, so that a few messages reach them. */
export function scaledDown(definitions: Definitions, most: Record<string, number>): Definitions {
  const lowered = (table: PlainTable, prefix: string) => {
    const changes = Object.entries(most).filter(([key, limit]) => Number(table[prefix + key]) > limit);
    return { ...table, ...Object.fromEntries(changes.map(([key, limit]) => [prefix + key, limit])) };
  };
  return {
    ...definitions,
    queues: definitions.queues.map((queue) => ({ ...queue, arguments: lowered(queue.arguments, 'x-') })),
    policies: definitions.policies.map((policy) => ({ ...policy, definition: lowered(policy.definition, '') })),
  };
}
