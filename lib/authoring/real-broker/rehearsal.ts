// Plays a story on the engine first. That gives the outcome to compare with, and the pace to keep on a real broker.

import type { Release } from '../../broker/events.ts';
import type { BrokerSetting } from '../../broker/setting.ts';
import type { History } from '../../grader/history/history.ts';
import { castPrograms } from '../../grader/story/cast.ts';
import { Scheduler } from '../../grader/story/scheduler.ts';
import { type Step, stop } from '../../grader/story/steps.ts';
import type { RunningProgram } from '../../grader/world/running-program.ts';
import { World } from '../../grader/world/world.ts';
import { loadRuntime } from '../../hosts/node/runtime.ts';
import type { Program } from '../../sandbox/program.ts';
import type { SourceFiles } from '../../sandbox/source.ts';
import { frameCutter } from './frames.ts';
import { Drain, type Outcome, outcomeOf, type Witness } from './outcome.ts';
import { TrafficMonitor } from './traffic-monitor.ts';

export interface Script {
  steps: Step[];
  files: SourceFiles;
  nodes: number;
  broker?: BrokerSetting;
  release: Release;
}

/** How far a program had come when a step ended. */
export interface Mark {
  progress: number;
  lines: number;
  hasExited: boolean;
}

export interface Cue {
  step: Step;
  startsAt: number;
  durationMs: number;
  /** Nothing was under way at its end, so a pause after it changes nothing. */
  endsIdle: boolean;
  marks: Map<string, Mark>;
}

export interface Rehearsal {
  cues: Cue[];
  witnesses: Witness[];
  /** For each queue that was drained. */
  drains: { queue: string; isStream: boolean; progress: number }[];
  rivals: Set<string>;
  outcome: Outcome;
  history: History;
  wasCutShort: boolean;
  /** The program that was stopped because a step ended while it watched the clock. */
  busyWaiter?: string;
}

export const markOf = ({ tap, stdout, exitCode }: Witness): Mark => ({
  progress: tap.progress,
  lines: stdout.split('\n').length,
  hasExited: exitCode !== undefined,
});

class TappedWorld extends World {
  busyWaiter?: string;
  private readonly taps = new Map<RunningProgram, TrafficMonitor>();

  override start(program: Program, name: string): RunningProgram {
    const running = super.start(program, name);
    const tap = new TrafficMonitor();
    const connect = running.connect.bind(running);
    running.connect = (port, listener) => {
      const [up, down, ear] = [frameCutter(), frameCutter(), tap.listen()];
      const data = (bytes: Uint8Array) => {
        for (const { frame } of down(bytes)) if (frame) ear.fromBroker(frame);
        listener.data(bytes);
      };
      const socket = connect(port, { ...listener, data });
      const send = (bytes: Uint8Array) => {
        for (const { frame } of up(bytes)) if (frame) ear.fromClient(frame);
        socket.send(bytes);
      };
      return { ...socket, send };
    };
    this.taps.set(running, tap);
    this.boundBusyWaits(running);
    return running;
  }

  /** Steps are played one at a time, and time stands still between them, so such a loop would never end. */
  private boundBusyWaits(running: RunningProgram): void {
    const block = running.block.bind(running);
    running.block = (durationMs) => {
      const wakesAt = this.now + durationMs;
      block(durationMs);
      if (running.hasEnded || this.now >= wakesAt) return;
      if (!this.recorder.log.limit) this.busyWaiter = running.run.name;
      running.trip('fuel');
    };
  }

  get witnesses(): Witness[] {
    const printed = this.recorder.log.output.filter(({ stream }) => stream === 'stdout');
    return [...this.taps].map(([{ run }, tap]) => ({
      name: run.name,
      tap,
      stdout: printed.map(({ program, text }) => (program === run.name ? text : '')).join(''),
      exitCode: run.exitCode ?? undefined,
    }));
  }
}

function rivalsIn(history: History): Set<string> {
  const end = (consumer: { ended?: { id: number } }) => consumer.ended?.id ?? Number.POSITIVE_INFINITY;
  const shared = [...history.queues.values()].filter(
    ({ info }) => info.type !== 'stream' && !info.settings.singleActiveConsumer,
  );
  const rivals = shared.flatMap(({ consumers }) =>
    consumers.filter((one) =>
      consumers.some((other) => other.actor !== one.actor && other.began.id < end(one) && one.began.id < end(other)),
    ),
  );
  return new Set(rivals.map(({ actor }) => actor));
}

/** `seed` is that of the programs' own chance. The story's data is already in its steps. */
export async function rehearse({ steps, files, nodes, release }: Script, seed = 1): Promise<Rehearsal> {
  const world = new TappedWorld({ seed, nodes, release });
  const materials = { runtime: await loadRuntime(), answer: files, folder: new Map(Object.entries(files)) };
  const { history, log } = world.recorder;
  async function play(step: Step): Promise<Cue> {
    const startsAt = world.now;
    const scheduler = new Scheduler(world, [step], await castPrograms([step], world, materials));
    while (scheduler.step());
    const marks = new Map(world.witnesses.map((witness) => [witness.name, markOf(witness)]));
    return { step, startsAt, durationMs: world.now - startsAt, endsIdle: world.isIdle, marks };
  }

  const cues: Cue[] = [];
  for (const step of steps) if (step.kind !== 'checkpoint') cues.push(await play(step));
  for (const program of world.programs.filter(({ hasEnded }) => !hasEnded)) {
    cues.push(await play(stop(program.run.name, { only: true })));
  }
  const { witnesses } = world;
  const rivals = rivalsIn(history);
  const outcome = outcomeOf(witnesses, rivals);

  const drains: Rehearsal['drains'] = [];
  const types = new Map([...history.queues.values()].map(({ info }) => [info.name, info.type]));
  for (const [queue, type] of types) {
    const drain = new Drain(queue, type === 'stream');
    await play(drain.step);
    const witness = world.witnesses.at(-1) as Witness;
    drain.addTo(outcome, witness);
    drains.push({ queue, isStream: type === 'stream', progress: witness.tap.progress });
  }
  return {
    cues,
    witnesses,
    drains,
    rivals,
    outcome,
    history,
    wasCutShort: log.limit !== null,
    busyWaiter: world.busyWaiter,
  };
}
