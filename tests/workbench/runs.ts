import { gradeLab } from '@/lib/grader/grade-lab.ts';
import { loadRuntime } from '@/lib/hosts/node/runtime.ts';
import { readSourceFolder } from '@/lib/hosts/node/source-folder.ts';
import { replayOf } from '@/lib/ui/workbench/replay.ts';

export const LABS = [
  'restart/labs/keep-orders',
  'delivery/labs/stale-quotes',
  'cluster/labs/dead-node',
  'flood/labs/many-queues',
];

/** The run of a fixture lab's starter. */
export async function replayOfStarter(path) {
  const folder = `${process.cwd()}/tests/fixtures/courses/workbench/${path}`;
  const { default: lab } = await import(`${folder}/lab.ts`);
  const { log, labFault } = await gradeLab(
    { lab },
    { runtime: await loadRuntime(), files: await readSourceFolder(`${folder}/starter`), seed: 1 },
  );
  if (labFault || log.limit) throw new Error(labFault ?? log.limit.message);
  return replayOf(log);
}
