import type { SourceFiles } from '../../sandbox/source.ts';
import type { Recorder } from '../world/recorder.ts';
import { World, type WorldOptions } from '../world/world.ts';
import { castPrograms, type Runtime } from './cast.ts';
import { Scheduler } from './scheduler.ts';
import type { Step } from './steps.ts';

export interface PlayOptions extends WorldOptions {
  runtime: Runtime;
  files: SourceFiles;
}

export type Played = Pick<Recorder, 'log' | 'history' | 'checkpoints'> &
  Pick<Scheduler, 'interruptions'> & {
    /** Whether the broker did anything in which 4.2 and 4.3 differ. */
    releaseMattered: boolean;
  };

export async function playStory(steps: Step[], { runtime, files, ...options }: PlayOptions): Promise<Played> {
  const world = new World(options);
  const cast = await castPrograms(steps, world, { runtime, answer: files, folder: new Map(Object.entries(files)) });
  const scheduler = new Scheduler(world, steps, cast);
  if (runtime.play) await runtime.play(scheduler, world);
  else while (scheduler.step());
  // The broker never hears of this, so goals see it as the story left it, with its consumers still attached.
  for (const program of world.programs) program.stop();
  world.recorder.publish();
  const { log, history, checkpoints } = world.recorder;
  return {
    log,
    history,
    checkpoints,
    interruptions: scheduler.interruptions,
    releaseMattered: world.broker.core.release.mattered,
  };
}
