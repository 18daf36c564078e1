import { join } from 'node:path';
import type { Release } from '../../broker/release-names.ts';
import { statOf } from '../../content/files.ts';
import type { LoadedLab } from '../../content/labs/load-lab.ts';
import { gradeLab } from '../../grader/grade-lab.ts';
import type { LabModule } from '../../grader/lab.ts';
import type { LabReport } from '../../grader/report.ts';
import { isProgramFile } from '../../grader/story/plain-stories.ts';
import { loadRuntime } from '../../hosts/node/runtime.ts';
import { readSourceFile } from '../../hosts/node/source-folder.ts';
import { type Casting, ProcessRuntime } from '../../hosts/process/process-runtime.ts';
import type { SourceFiles } from '../../sandbox/source.ts';
import { Refusal } from '../../words/refusal.ts';
import { withEncoding } from '../encoding.ts';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** The solution plays the other programs. What is no program, such as `rabbitmqctl` lines, is still the student's to write. */
async function answerIn(
  dir: string,
  { solution, starter, outline }: LoadedLab,
  encoding?: string,
): Promise<SourceFiles> {
  const answer = { ...solution };
  for (const [name, text] of Object.entries(starter)) {
    if (isProgramFile(name) || outline.readOnly.includes(name)) continue;
    answer[name] = statOf(join(dir, name)) ? await readSourceFile(join(dir, name), encoding) : text;
  }
  return answer;
}

export async function playOwnProgram(
  loaded: LoadedLab,
  module: LabModule,
  {
    seed,
    release,
    encoding,
    ...casting
  }: Omit<Casting, 'answer' | 'others'> & { seed: number; release?: Release; encoding?: string },
): Promise<LabReport> {
  const files = await withEncoding(encoding, () => answerIn(casting.dir, loaded, encoding));
  const runtime = new ProcessRuntime({ ...casting, answer: files, others: await loadRuntime() });
  // The student's processes have a group of their own, which Ctrl+C does not reach.
  const leave = () => void runtime.close().finally(() => process.exit(130));
  for (const signal of SIGNALS) process.once(signal, leave);
  try {
    const report = await gradeLab(module, { runtime, files, seed, release, epochMs: Date.now() });
    const failure = runtime.programs.find((program) => program.failure)?.failure;
    if (failure) throw new Refusal(`${casting.command[0]} could not be started: ${failure.message}`);
    if (report.labFault) throw new Refusal(`the lab itself failed, so nothing was judged: ${report.labFault}`);
    if (!runtime.programs.some(({ hasConnected }) => hasConnected)) {
      console.error('Your program never connected. The broker is at AMQP_URL, and not on the usual port.');
    }
    return report;
  } finally {
    await runtime.close();
    for (const signal of SIGNALS) process.off(signal, leave);
  }
}
