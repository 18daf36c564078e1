import { isProgramFile } from '../../grader/story/plain-stories.ts';
import { findPythonFile } from '../../sandbox/resolve.ts';
import type { SourceFiles } from '../../sandbox/source.ts';
import type { CodeExample } from './code-blocks.ts';

const isWhole = ({ language, code }: CodeExample) =>
  /^py(thon)?$/.test(language) && /^\s*(import|from) .*\bpika\b/m.test(code);

/**
 * An example's files in Python, if each of its programs has a twin that imports pika: `send.py` for `send.js`, or the
 * one Python block beside the one program. Any other Python tab is a fragment, and is only shown.
 */
export function pythonTwins(files: SourceFiles, blocks: CodeExample[]): SourceFiles | undefined {
  const programs = Object.keys(files).filter(isProgramFile);
  const twins = blocks.filter(isWhole);
  const only = programs.length === 1 && twins.length === 1 ? programs[0]?.replace(/\.\w+$/, '.py') : undefined;
  const python = Object.fromEntries(twins.map(({ title = '', code }) => [only ?? title, `${code}\n`]));
  if (!programs.every((program) => findPythonFile(python, program))) return undefined;
  const named = Object.entries(python).filter(([name]) => /^[\w-]+(\/[\w-]+)*\.py$/.test(name));
  return Object.fromEntries([...Object.entries(files).filter(([name]) => !isProgramFile(name)), ...named]);
}
