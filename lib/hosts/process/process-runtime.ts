import { basename } from 'node:path';
import { stemOf } from '../../grader/answer-files.ts';
import type { Runtime } from '../../grader/story/cast.ts';
import type { World } from '../../grader/world/world.ts';
import type { Launch, Program, ProgramHost } from '../../sandbox/program.ts';
import type { SourceFiles } from '../../sandbox/source.ts';
import { Child } from './child.ts';
import { InputFiles } from './input-files.ts';
import { Pace } from './pace.ts';
import { type Patience, ProcessProgram } from './process-program.ts';

/** A build can print more than a run may, and it is all on the terminal anyway. */
const KEPT_CHARACTERS = 20_000;

export interface Casting {
  /** The program that the student's command plays. */
  role: string;
  command: string[];
  dir: string;
  /** The lab's own files, to tell which of a launch's are its input. */
  answer: SourceFiles;
  /** Plays every other program. */
  others: Runtime;
  patience: Patience;
  onOutput(text: string): void;
}

/** To these, an argument would be one more goal to build. */
const isBuildTool = ([program = '']: string[]) => /^(mvnw?|gradlew?)(\.\w+)?$/.test(basename(program));

/** Gives one of a story's programs to a command on this machine. */
export class ProcessRuntime implements Runtime {
  readonly programs: ProcessProgram[] = [];
  private readonly pace = new Pace(this.programs);
  private readonly inputs: InputFiles;

  constructor(private readonly casting: Casting) {
    this.inputs = new InputFiles(casting.dir);
  }

  createProgram(launch: Launch): Promise<Program> {
    const { role, others } = this.casting;
    return stemOf(launch.entry) === stemOf(role) ? this.createProcess(launch) : others.createProgram(launch);
  }

  async play(scheduler: { step(): boolean }, world: World): Promise<void> {
    await Promise.all(this.programs.map(({ stopped }) => stopped));
    await this.pace.play(scheduler, world);
  }

  /** Ends every process, and leaves the student's folder as it was. */
  async close(): Promise<void> {
    for (const program of this.programs) program.release();
    await Promise.all(this.programs.map(({ stopped }) => stopped));
    this.inputs.restore();
  }

  private async createProcess(launch: Launch): Promise<Program> {
    const labUrls = launch.env?.AMQP_URLS?.split(',') ?? [''];
    const node = Math.max(0, labUrls.indexOf(launch.env?.AMQP_URL ?? ''));
    const vhostPath = labUrls[0]?.replace(/^amqp:\/\/[^/]*/, '') ?? '';
    const program = await ProcessProgram.listening(launch, labUrls.length, {
      patience: this.casting.patience,
      stirred: (stirred) => this.pace.stirred(stirred),
      lagMs: () => this.pace.lagMs,
      spawn: (hosts, write) =>
        this.spawn(
          launch,
          hosts.map((host) => host + vhostPath),
          node,
          write,
        ),
    });
    this.programs.push(program);
    return program;
  }

  private spawn({ files, args = [], env }: Launch, urls: string[], node: number, write: ProgramHost['write']): Child {
    const { command, dir, answer, onOutput } = this.casting;
    this.inputs.put(Object.fromEntries(Object.entries(files).filter(([name, text]) => answer[name] !== text)));
    const ownFirst = [...urls.slice(node), ...urls.slice(0, node)];
    let printed = 0;
    return new Child(isBuildTool(command) ? command : [...command, ...args], {
      cwd: dir,
      env: {
        ...env,
        AMQP_URL: ownFirst[0] ?? '',
        AMQP_URLS: urls.join(),
        SPRING_RABBITMQ_ADDRESSES: ownFirst.join(),
        WARREN_ARGS: args.join(' '),
        PYTHONUNBUFFERED: '1',
      },
      onOutput: (stream, text) => {
        if (printed < KEPT_CHARACTERS) write(stream, text.slice(0, KEPT_CHARACTERS));
        printed += text.length + 100;
        onOutput(text);
      },
    });
  }
}
