import type { SourceFiles } from '../../sandbox/source.ts';
import type { Nudge } from './source-nudges.ts';
import { lineAt } from './source-scan.ts';

const COMMENT_OR_STRING = /#.*|("""|''')[\s\S]*?(?:\1|$)|(['"])(?:\\.|(?!\2)[^\\\n])*\2?/g;
/** The calls in which pika runs a consumer's callback. */
const DISPATCHES = /\.(?:start_consuming|process_data_events|consume)\(|(?<!\btime)\.sleep\(|\.ioloop\b/;

/** Slips in a use of pika that raise no error. */
export function pythonNudges(files: SourceFiles): Nudge[] {
  const programs = Object.entries(files)
    .filter(([file]) => file.endsWith('.py'))
    .map(([file, source]) => ({ file, code: source.replace(COMMENT_OR_STRING, (text) => text.replace(/./g, ' ')) }));
  // One file may set a consumer up for another to run.
  const isJoined = (file: string) =>
    programs.some(({ code }) =>
      [...code.matchAll(/^[ \t]*(?:from|import) +(\w+)/gm)].some(([, name]) => `${name}.py` === file),
    );
  const dispatchers = programs.filter(({ code }) => DISPATCHES.test(code));
  return programs.flatMap(({ file, code }) => {
    const offset = code.indexOf('.basic_consume(');
    const isRun = dispatchers.some((one) => one.file === file || isJoined(one.file) || isJoined(file));
    if (offset < 0 || isRun) return [];
    return {
      title: 'The consumer is never started',
      text: '`basic_consume` only registers the callback. pika calls it while it has control, so end with `channel.start_consuming()`.',
      site: { file, line: lineAt(code, offset) },
      isCause: true,
    };
  });
}
