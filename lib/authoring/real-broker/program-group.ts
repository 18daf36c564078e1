import { setTimeout as sleep } from 'node:timers/promises';
import { isRunOf } from '../../grader/history/records.ts';
import type { Step } from '../../grader/story/steps.ts';
import { EPOCH_MS } from '../../grader/world/world.ts';
import { FIRST_PORT } from '../../sandbox/program.ts';
import { NodePlayer } from './node-player.ts';
import type { Operator } from './operator.ts';
import type { Witness } from './outcome.ts';
import { PeerPlayer } from './peer-player.ts';
import type { Directions, Player } from './player.ts';
import { type Mark, markOf, type Script } from './rehearsal.ts';
import type { Relay } from './relay.ts';
import { TrafficMonitor } from './traffic-monitor.ts';

/** How long the broker may be silent before a program that lags behind the engine is taken to differ from it. */
const PATIENCE_MS = 6_000;
const MAX_LAG_MS = 60_000;
const LOOK_EVERY_MS = 2;

interface Setting {
  script: Script;
  operator: Operator;
  relay: Relay;
  relayPort: number;
  scratchDir: string;
}

/** The programs of one play on the real broker. */
export class ProgramGroup {
  readonly witnesses: Witness[] = [];
  private readonly waiting: { step: Step; player: Player }[] = [];
  private readonly players = new Map<Witness, Player>();
  private readonly stopped = new Set<Witness>();
  /** What a program was given up on for, so that later steps do not wait for it all over again. */
  private readonly shortfalls = new Map<Witness, Pick<Mark, 'progress' | 'lines'>>();

  constructor(private readonly setting: Setting) {}

  get complaints(): string[] {
    const failed = [...this.players].filter(([{ name }, { complaint }]) => complaint && !isRunOf('drain', name));
    return failed.map(([{ name }, { complaint }]) => `On RabbitMQ, \`${name}\` said: ${complaint}`);
  }

  /** Starts every process now, since a story leaves no time for Node to boot. */
  async getReady(steps: Step[]): Promise<void> {
    for (const step of steps) if ('program' in step) this.waiting.push({ step, player: this.playerOf(step) });
    await Promise.all(this.waiting.map(({ player }) => player.ready));
  }

  enter(name: string): Witness {
    const earlier = this.witnesses.filter((witness) => isRunOf(name, witness.name)).length;
    const witness = { name: earlier === 0 ? name : `${name}#${earlier + 1}`, tap: new TrafficMonitor(), stdout: '' };
    this.witnesses.push(witness);
    return witness;
  }

  start(step: Step, atMs: number): Witness {
    const player = (this.waiting[0]?.step === step && this.waiting.shift()?.player) || this.playerOf(step);
    const witness = this.enter('name' in step ? step.name : step.kind);
    this.players.set(witness, player);
    player.start(witness, this.directionsFor(witness), EPOCH_MS + atMs);
    return witness;
  }

  /** Tells the programs which nodes are up. */
  redirect(): void {
    for (const [witness, player] of this.players) player.redirect(this.directionsFor(witness));
  }

  /** Says whether any of them was still running. */
  async stop(isMeant: (witness: Witness) => boolean): Promise<boolean> {
    const running = [...this.players].filter(([witness]) => isMeant(witness) && !this.isOver(witness));
    for (const [witness] of running) this.stopped.add(witness);
    await Promise.all(running.map(([, player]) => player.stop()));
    return running.length > 0;
  }

  async dismiss(): Promise<void> {
    await Promise.all(
      [...this.players.values(), ...this.waiting.map(({ player }) => player)].map((each) => each.stop()),
    );
  }

  /** Waits until each program has come as far as it had on the engine, however busy this machine is. */
  async catchUp(marks: Map<string, Mark>): Promise<void> {
    const began = performance.now();
    const giveUpAt = () => Math.min(Math.max(began, this.setting.relay.lastHeardAt) + PATIENCE_MS, began + MAX_LAG_MS);
    const lagging = () => this.witnesses.flatMap((witness) => this.lagOf(witness, marks.get(witness.name)));
    while (lagging().length > 0 && performance.now() < giveUpAt()) await sleep(LOOK_EVERY_MS);
    for (const { witness, ...shortfall } of lagging()) this.shortfalls.set(witness, shortfall);
  }

  private lagOf(witness: Witness, wanted: Mark | undefined) {
    if (!wanted || this.isOver(witness)) return [];
    const [reached, forgiven] = [markOf(witness), this.shortfalls.get(witness)];
    const [progress, lines] = [wanted.progress - reached.progress, wanted.lines - reached.lines];
    const lags =
      progress > (forgiven?.progress ?? 0) || lines > (forgiven?.lines ?? 0) || (wanted.hasExited && !forgiven);
    return lags ? [{ witness, progress: Math.max(progress, 0), lines: Math.max(lines, 0) }] : [];
  }

  private isOver(witness: Witness): boolean {
    return witness.exitCode !== undefined || this.stopped.has(witness);
  }

  private playerOf(step: Step): Player {
    if (!('program' in step)) throw new Error(`The step "${step.label}" has no program`);
    const { script, scratchDir } = this.setting;
    const { program } = step;
    return 'actions' in program ? new PeerPlayer(program, script.nodes) : new NodePlayer(program, script, scratchDir);
  }

  private directionsFor({ tap }: Witness): Directions {
    const { script, operator, relay, relayPort } = this.setting;
    const tickets = operator.target.nodes
      .slice(0, script.nodes)
      .flatMap((node, index) =>
        operator.down.has(index + 1) ? [] : [[FIRST_PORT + index, relay.ticketFor(tap, node)]],
      );
    return { relayPort, tickets: Object.fromEntries(tickets) };
  }
}
