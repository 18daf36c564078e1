import type { SourceFiles } from '../../sandbox/source.ts';
import { blanked, lineAt } from '../../sandbox/source-text.ts';
import type { Nudge } from './explanation.ts';

const COMMENT_OR_STRING = /#.*|("""|''')[\s\S]*?(?:\1|$)|(['"])(?:\\.|(?!\2)[^\\\n])*\2?/g;
const IMPORT = /^[ \t]*(?:from|import) +(\w+)/gm;
/** The calls in which pika runs a consumer's callback. */
const DISPATCHES = /\.(?:start_consuming|process_data_events|consume)\(|(?<!\btime)\.sleep\(|\.ioloop\b/;

/** Slips in a use of pika that raise no error. */
export function pythonNudges(files: SourceFiles): Nudge[] {
  const programs = Object.entries(files)
    .filter(([file]) => file.endsWith('.py'))
    .map(([file, source]) => ({ file, code: source.replace(COMMENT_OR_STRING, blanked) }));
  // One file may set a consumer up for another to run.
  const imported = new Set(
    programs.flatMap(({ code }) => Array.from(code.matchAll(IMPORT), ([, name]) => `${name}.py`)),
  );
  const dispatchers = programs.filter(({ code }) => DISPATCHES.test(code));
  return programs.flatMap(({ file, code }) => {
    const offset = code.indexOf('.basic_consume(');
    const isRun = dispatchers.some((one) => one.file === file || imported.has(one.file) || imported.has(file));
    if (offset < 0 || isRun) return [];
    return {
      title: 'The consumer is never started',
      text: '`basic_consume` only registers the callback. pika calls it while it has control, so end with `channel.start_consuming()`.',
      site: { file, line: lineAt(code, offset) },
      isCause: true,
    };
  });
}
