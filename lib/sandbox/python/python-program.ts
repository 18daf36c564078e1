import type { Launch, Program, ProgramHost } from '../program.ts';
import { MovePlayer } from '../traffic/move-player.ts';
import type { Move } from '../traffic/moves.ts';
import type { Part } from '../traffic/transcript.ts';
import type { Deed, Past } from './pass.ts';

/** The story's side of a Python program, wherever its interpreter is: what it has heard, and what it does. */
export class PythonProgram implements Program {
  readonly file: string;
  readonly past: Past;
  host!: ProgramHost;
  private readonly turns: Move[][] = [];
  private player: MovePlayer | undefined;

  /** `onTurn` is called when it starts and whenever it hears something, as it then needs the interpreter. */
  constructor(
    launch: Launch,
    private readonly onTurn: (program: PythonProgram) => void,
  ) {
    this.file = launch.entry;
    this.past = { launch, seed: 0, startedAt: 0, heard: [] };
  }

  get part(): Part {
    return { file: this.file, turns: this.turns, digest: this.player?.digest ?? 0 };
  }

  start(host: ProgramHost): void {
    const takeTurn = () => {
      this.turns.push([]);
      this.onTurn(this);
    };
    this.host = host;
    Object.assign(this.past, { seed: host.seed, startedAt: host.now() });
    this.player = new MovePlayer(host, (cue) => {
      this.past.heard.push({ cue, at: host.now() });
      takeTurn();
    });
    takeTurn();
  }

  release(): void {}

  /** False once the program has ended. */
  readonly act = (deed: Deed): boolean => {
    const { host } = this;
    if (host.hasEnded) return false;
    if (deed[0] !== 'fuel') {
      this.turns.at(-1)?.push(deed);
      this.player?.perform(deed);
    } else if (host.budget.spend('fuel')) this.act(['trip', 'fuel']);
    else if (host.budget.isOverdue()) this.act(['trip', 'wall-clock']);
    return !host.hasEnded;
  };
}
