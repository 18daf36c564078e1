import { sideBySide } from '../../lib/grader/story/plain-stories.ts';
import { playStory } from '../../lib/grader/story/play.ts';
import { loadRuntime } from '../../lib/hosts/node/runtime.ts';

/** Runs programs side by side in this thread, with no wall clock. `files` is one program's source, or several files. */
export async function runPrograms(files, { entries = undefined, seed = 1, nodes = 1 } = {}) {
  const all = typeof files === 'string' ? { 'main.js': files } : files;
  const names = entries ?? [Object.keys(all)[0]];
  const steps = sideBySide(names.map((entry) => (typeof entry === 'string' ? { file: entry } : entry)));
  const { log, history } = await playStory(steps, { runtime: await loadRuntime(), files: all, seed, nodes });
  const printed = (wanted) =>
    log.output
      .filter(({ stream }) => stream === wanted)
      .map(({ text }) => text)
      .join('');
  return { log, history, stdout: printed('stdout'), stderr: printed('stderr'), program: log.programs[0] };
}
