import { Operator } from './operator.ts';
import { planFor } from './plan.ts';
import type { Play } from './plays.ts';
import { playForReal } from './stage.ts';
import type { Target } from './target.ts';
import { refuseUnlessEmpty } from './virtual-host.ts';

export interface Ruling {
  play: Play;
  result: 'same' | 'different' | 'unplayed';
  message: string;
}

/** The pause after each step, on each try. A true difference shows every time, and one of timing does not. */
const SETTLE_MS = [80, 400];

/** Plays content on a real broker, one thing at a time, and rules on whether the engine agrees with it. */
export class Referee {
  private constructor(
    private readonly operator: Operator,
    readonly version: string,
  ) {}

  /** Throws a Refusal, having changed nothing, if the broker cannot be reached or its virtual host is in use. */
  static async at(target: Target): Promise<Referee> {
    const operator = new Operator(target);
    let version = '';
    for (const node of operator.everyNode) {
      const connection = await operator.connect(node);
      version = connection.connection.serverProperties.version ?? '';
      await connection.close();
    }
    await refuseUnlessEmpty(operator);
    return new Referee(operator, version);
  }

  async rule(play: Play): Promise<Ruling> {
    const { script } = play;
    const broker = `RabbitMQ ${this.version}`;
    // Content for the current release is worth playing on its neighbours too.
    const isOfRelease = this.version.startsWith(script.release.startsWith('4.') ? '4.' : `${script.release}.`);
    const plan = isOfRelease
      ? await planFor(script, this.operator.target)
      : { obstacle: `it is for ${script.release}` };
    if ('obstacle' in plan) return { play, result: 'unplayed', message: `Not played on ${broker}: ${plan.obstacle}.` };

    let found: string[] = [];
    for (const [earlierTries, settleMs] of SETTLE_MS.entries()) {
      found = await playForReal(script, plan.rehearsal, this.operator, settleMs);
      if (found.length > 0) continue;
      const liberties = plan.liberties.length > 0 ? `, with ${plan.liberties.join(' and ')}` : '';
      const when = earlierTries > 0 ? ', at the second try' : '';
      return { play, result: 'same', message: `The same on ${broker}${liberties}${when}.` };
    }
    return { play, result: 'different', message: `This goes differently on ${broker}. ${found.join(' ')}` };
  }
}
