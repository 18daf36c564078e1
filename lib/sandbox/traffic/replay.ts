import type { Launch, Program, ProgramHost } from '../program.ts';
import { findPythonFile } from '../resolve.ts';
import { MovePlayer } from './move-player.ts';
import type { Part, Transcript } from './transcript.ts';

class ReplayedProgram implements Program {
  private played = 0;
  private player: MovePlayer | undefined;

  constructor(
    readonly file: string,
    private readonly part: Part | undefined,
    private readonly isOverdue = false,
  ) {}

  /** Known once the story is over. */
  get fault(): 'cut short' | 'different' | undefined {
    if (!this.part || this.played > this.part.turns.length) return 'cut short';
    const isSame = this.played === this.part.turns.length && (this.player?.digest ?? 0) === this.part.digest;
    return isSame ? undefined : 'different';
  }

  start(host: ProgramHost): void {
    const playTurn = () => {
      const moves = this.part?.turns[this.played++];
      if (!moves && this.isOverdue) host.trip('wall-clock');
      else if (!moves) host.exit(1);
      for (const move of moves ?? []) if (!host.hasEnded) this.player?.perform(move);
    };
    this.player = new MovePlayer(host, playTurn);
    playTurn();
  }

  release(): void {}
}

const REASONS = {
  'cut short': 'The run’s traffic is cut short.',
  different:
    'The run’s traffic does not fit this lab and seed. If the lab has changed, reload the page and run it again.',
};

/** Stands in for a language. No source is run: each program only makes the moves that were written down. */
export class ReplayRuntime {
  readonly findEntry = findPythonFile;
  private readonly programs: ReplayedProgram[] = [];

  constructor(private readonly transcript: Transcript) {}

  /** Why the replay was not the run that was recorded. Ask once the story is over. */
  get refusal(): string | undefined {
    const faults = this.programs.flatMap(({ fault }) => fault ?? []);
    if (this.programs.length < this.transcript.programs.length) faults.push('different');
    return faults[0] && REASONS[faults[0]];
  }

  async createProgram({ entry }: Launch): Promise<Program> {
    const program = new ReplayedProgram(
      entry,
      this.transcript.programs[this.programs.length],
      this.transcript.isOverdue,
    );
    this.programs.push(program);
    return program;
  }
}
