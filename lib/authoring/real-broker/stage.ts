import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isRunOf } from '../../grader/history/records.ts';
import type { Step } from '../../grader/story/steps.ts';
import { commandsIn, nameOfCommand } from './control-lines.ts';
import type { Operator } from './operator.ts';
import { Drain, differences, type Outcome, outcomeOf, type Witness } from './outcome.ts';
import { ProgramGroup } from './program-group.ts';
import type { Cue, Rehearsal, Script } from './rehearsal.ts';
import { Relay } from './relay.ts';
import { refuseTakenNames, tidyUp } from './virtual-host.ts';

/** A quorum queue or a stream reports its figures to rabbitmqctl this often. */
const STATISTICS_EVERY_MS = 5_000;

/** One play of a rehearsed story on the real broker. */
class Stage {
  constructor(
    private readonly script: Script,
    private readonly rehearsal: Rehearsal,
    private readonly operator: Operator,
    private readonly relay: Relay,
    private readonly group: ProgramGroup,
  ) {}

  async play(settleMs: number): Promise<Outcome> {
    const { group, rehearsal } = this;
    await group.getReady(rehearsal.cues.map(({ step }) => step));
    for (const cue of rehearsal.cues) {
      const lasted = sleep(cue.durationMs);
      const started = await this.perform(cue);
      await lasted;
      await group.catchUp(cue.marks);
      // Time for what the broker does unseen, and for anything that the engine did not do at all.
      if (cue.endsIdle) await sleep(settleMs);
      if (started && cue.step.kind !== 'start' && (await group.stop(({ name }) => name === started.name))) {
        await sleep(settleMs);
      }
    }
    await group.stop(() => true);
    const outcome = outcomeOf(group.witnesses, rehearsal.rivals);
    await this.drainInto(outcome, settleMs);
    return outcome;
  }

  private async perform({ step, startsAt }: Cue): Promise<Witness | undefined> {
    const { group, operator, relay } = this;
    if ('program' in step) return group.start(step, startsAt);
    switch (step.kind) {
      case 'stop':
        await group.stop(({ name }) => (step.only ? name === step.name : isRunOf(step.name, name)));
        break;
      case 'restart':
      case 'crash':
        if (step.kind === 'restart' && !operator.target.commands['stop-node']) {
          await relay.holdDuring(() => operator.restart());
          break;
        }
        await this.takeDown(operator.everyNode, step.kind === 'crash' ? 'kill-node' : 'stop-node');
        await sleep(step.downForMs);
        await this.bringUp(operator.everyNode);
        break;
      case 'stop-node':
      case 'kill-node':
        await this.takeDown(this.nodesFor(step.node), step.kind);
        break;
      case 'start-node':
        await this.bringUp(this.nodesFor(step.node));
        break;
      case 'drop-connection':
        for (const { name, tap } of group.witnesses) if (isRunOf(step.name, name)) relay.drop(tap);
        break;
      case 'lose-confirm':
        relay.confirmsToLose++;
        break;
      case 'rabbitmqctl':
        await relay.holdDuring(() => this.control(step));
    }
    return undefined;
  }

  /** A whole cluster stands in for the only node of a story. */
  private nodesFor(node: number): number[] {
    return this.script.nodes === 1 ? this.operator.everyNode : [node];
  }

  private takeDown(nodes: number[], how: 'stop-node' | 'kill-node'): Promise<void> {
    return this.relay.holdDuring(async () => {
      await this.operator.takeDown(nodes, how);
      this.group.redirect();
    });
  }

  private bringUp(nodes: number[]): Promise<void> {
    return this.relay.holdDuring(() => {
      const coming = this.operator.bringUp(nodes);
      // From now on a connection waits for its node, where it would have been refused.
      this.group.redirect();
      return coming;
    });
  }

  private async control(step: Step & { kind: 'rabbitmqctl' }): Promise<void> {
    const witness = this.group.enter('rabbitmqctl');
    const isReplicated = [...this.rehearsal.history.queues.values()].some(({ info }) => info.type !== 'classic');
    for (const words of commandsIn(step, this.script.files)) {
      if (isReplicated && nameOfCommand(words) === 'list_queues') await sleep(STATISTICS_EVERY_MS);
      const { ok, stdout } = await this.operator.rabbitmqctl(words);
      witness.exitCode = ok ? 0 : 1;
      if (!ok) return;
      witness.stdout += stdout;
    }
    witness.exitCode = 0;
  }

  private async drainInto(outcome: Outcome, settleMs: number): Promise<void> {
    const { group, rehearsal } = this;
    const isMadeUp = (queue: string) => queue.startsWith('amq.');
    const declared = group.witnesses
      .flatMap(({ tap }) => [...tap.declared.queues])
      .filter((queue) => queue.startsWith('amq.gen'));
    const queues = [...rehearsal.drains.map(({ queue }) => queue).filter((queue) => !isMadeUp(queue)), ...declared];
    for (const queue of new Set(queues)) {
      const { isStream = false, progress = 1 } = rehearsal.drains.find((drain) => drain.queue === queue) ?? {};
      const drain = new Drain(queue, isStream);
      const witness = group.start(drain.step, 0);
      await group.catchUp(new Map([[witness.name, { progress, lines: 0, hasExited: false }]]));
      await sleep(isMadeUp(queue) ? 5 * settleMs : settleMs);
      drain.addTo(outcome, witness);
    }
  }
}

/** Plays a story for real, leaves the virtual host as it found it, and says how the outcome differs from the engine's. */
export async function playForReal(script: Script, rehearsal: Rehearsal, operator: Operator, settleMs: number) {
  await refuseTakenNames(operator, rehearsal);
  const scratchDir = await mkdtemp(join(tmpdir(), 'warren-real-'));
  const relay = new Relay(operator.target);
  const group = new ProgramGroup({ script, operator, relay, relayPort: await relay.open(), scratchDir });
  try {
    const found = differences(
      rehearsal.outcome,
      await new Stage(script, rehearsal, operator, relay, group).play(settleMs),
    );
    return found.length > 0 ? [...found, ...group.complaints] : [];
  } finally {
    await group.dismiss();
    relay.close();
    await rm(scratchDir, { recursive: true, force: true });
    await tidyUp(
      operator,
      group.witnesses.map(({ tap }) => tap.declared),
      rehearsal.history.events,
    );
  }
}
