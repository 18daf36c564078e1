import type { SourceFiles } from '../../sandbox/source.ts';
import { castPrograms, type Runtime } from '../story/cast.ts';
import { Scheduler } from '../story/scheduler.ts';
import { advance, type Step } from '../story/steps.ts';
import { World, type WorldOptions } from '../world/world.ts';
import type { LiveCommand } from './commands.ts';

/** A world that stays open, and is told its story one step at a time. */
export class LiveSession {
  private readonly world: World;
  private readonly runtime: Runtime;
  private readonly folder = new Map<string, string>();

  constructor({ runtime, ...options }: WorldOptions & { runtime: Runtime }) {
    this.runtime = runtime;
    this.world = new World(options);
    this.world.recorder.publish();
  }

  async perform(command: LiveCommand): Promise<void> {
    const { recorder, budget } = this.world;
    budget.refill();
    if (command.kind === 'step') {
      await this.play(command.step, command.files);
    } else {
      await this.play(advance(command.durationMs), {});
      // The clock's own ticking is no step of the story.
      recorder.log.steps.pop();
    }
    recorder.publish();
    // The program that tripped it has been stopped. If it is the log that is full, the session is over.
    if (recorder.log.limit?.name !== 'events') recorder.log.limit = null;
  }

  private async play(step: Step, files: SourceFiles): Promise<void> {
    for (const [name, text] of Object.entries(files)) this.folder.set(name, text);
    const cast = await castPrograms([step], this.world, { runtime: this.runtime, answer: files, folder: this.folder });
    const scheduler = new Scheduler(this.world, [step], cast);
    while (scheduler.step());
  }
}
