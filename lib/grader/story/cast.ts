import type { Broker } from '../../broker/broker.ts';
import { vhostPath } from '../../broker/virtual-host.ts';
import { FIRST_PORT, type Launch, type Program } from '../../sandbox/program.ts';
import { findFile } from '../../sandbox/resolve.ts';
import type { SourceFiles } from '../../sandbox/source.ts';
import { PeerProgram } from '../peers/peer-program.ts';
import type { World } from '../world/world.ts';
import { ControlScript } from './control-script.ts';
import type { Step, StudentProgram } from './steps.ts';

/** Whatever runs the student's language. */
export interface Runtime {
  createProgram(launch: Launch): Promise<Program>;
  /** Fetches what these files import, so that a slow network is not counted against their run. */
  loadPackages?(files: SourceFiles): Promise<unknown>;
  /** The file that a story's name for a program stands for, where that is not as in JavaScript. */
  findEntry?(files: SourceFiles, name: string): string | undefined;
  /** Takes the story to its end, where programs live in real time and cannot just be stepped. */
  play?(scheduler: { step(): boolean }, world: World): Promise<void>;
}

function missingProgram(file: string): Program {
  const message = `There is no program called ${file}. Was its file renamed?`;
  return { file, start: (host) => host.exit(1, { name: 'Error', message, frames: [] }), release() {} };
}

async function studentProgram(
  runtime: Runtime,
  answer: SourceFiles,
  program: StudentProgram,
  { nodes, core }: Broker,
): Promise<Program> {
  const files = { ...answer, ...program.files };
  const entry = (runtime.findEntry ?? findFile)(answer, program.entry);
  if (entry === undefined) return missingProgram(program.entry);
  const urlOf = (node: number) => `amqp://localhost:${FIRST_PORT + node - 1}${vhostPath(core.vhost.name)}`;
  const urls = Array.from({ length: nodes }, (_, index) => urlOf(index + 1));
  const env = { AMQP_URL: urlOf(program.node), AMQP_URLS: urls.join(','), ...program.env };
  return runtime.createProgram({ files, entry, args: program.args, env });
}

export interface Materials {
  runtime: Runtime;
  answer: SourceFiles;
  /** The files that `rabbitmqctl` reads and writes. */
  folder: Map<string, string>;
}

/** Gives a step its program. A step that is told twice has two. */
export type Cast = (step: Step) => Program;

export async function castPrograms(steps: Step[], world: World, { runtime, answer, folder }: Materials): Promise<Cast> {
  const programs = new Map<Step, Program[]>();
  for (const step of steps) {
    const add = (program: Program) => programs.set(step, [...(programs.get(step) ?? []), program]);
    if (step.kind === 'rabbitmqctl') add(new ControlScript(world.broker, step.script, answer, folder));
    else if (!('program' in step)) continue;
    else if ('actions' in step.program) add(new PeerProgram(step.program, world.nodes, world.broker.core.vhost.name));
    else add(await studentProgram(runtime, answer, step.program, world.broker));
  }
  return (step) => {
    const program = programs.get(step)?.shift();
    if (!program) throw new Error(`The step "${step.label}" has no program`);
    return program;
  };
}
