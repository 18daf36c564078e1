import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { dirname, join, relative, sep } from 'node:path';
import { type Entry, isProgramFile, sideBySide } from '../grader/story/plain-stories.ts';
import { checkedSource, readSourceFile } from '../hosts/node/source-folder.ts';
import { GraderPool } from '../hosts/pool/grader-pool.ts';
import { packagesUsedBy } from '../sandbox/packages.ts';
import { findFile } from '../sandbox/resolve.ts';
import type { SourceFiles } from '../sandbox/source.ts';
import { Refusal } from '../words/refusal.ts';
import { type Command, parseOptions, seedFrom, splitAtDashes, text, userPath, wholeNumber } from './command.ts';
import { ENCODING_HELP, withEncoding } from './encoding.ts';
import { describeFailures } from './report-text.ts';

const help = `Usage: warren run FILE... [--seed N] [--nodes 3] [--encoding NAME] [-- ARG...]

Runs JavaScript or TypeScript programs side by side in the sandbox, against a
fresh broker on virtual time, until nothing is left to do. Each starts once the
one before it is ready, and can import or read the files beside it.

  --seed N          what Math.random and generated names follow from (default 1)
  --nodes 3         a cluster, on ports 5672 to 5674
  ${ENCODING_HELP}
  -- ARG...         arguments for the last program

To give any program arguments, quote them with it: warren run 'receive.js info' 'emit.js info hello'

Exits 1 if a program throws, exits with a failure or trips a limit.`;

/** Only a file that is not there as typed is read as a name and arguments, so paths with spaces work. */
function locate(typed: string): { path: string; args: string[] } {
  const [, file, rest] = /^(.*?\.[cm]?[jt]s)\s+(.*)$/s.exec(typed) ?? [];
  const isWhole = file === undefined || existsSync(userPath(typed));
  return isWhole
    ? { path: userPath(typed), args: [] }
    : { path: userPath(file), args: rest?.trim().split(/\s+/) ?? [] };
}

function commonFolder(paths: string[]): string {
  let folder = dirname(paths[0] ?? '.');
  while (folder !== dirname(folder) && paths.some((path) => relative(folder, path).startsWith(`..${sep}`)))
    folder = dirname(folder);
  return folder;
}

/**
 * A program may lie in a folder of any size, so it is given only the files in or under that folder which its source
 * names, and so on for the files that those name.
 */
async function gather(root: string, entries: string[], encoding?: string): Promise<SourceFiles> {
  const files: SourceFiles = {};
  const wanted = [...entries];
  for (const path of wanted) {
    const name = relative(root, path).replaceAll(sep, '/');
    if (Object.hasOwn(files, name)) continue;
    const source = await readSourceFile(path, encoding);
    checkedSource(Object.assign(files, { [name]: source }), root);
    if (!isProgramFile(name)) continue;
    // dotenv reads this file unasked.
    const settings = packagesUsedBy({ [name]: source }).includes('dotenv') && (await findBeside(join(root, '.env')));
    if (settings) wanted.push(settings);
    for (const mention of new Set(source.match(/(?<=['"`}])[\w./ -]{1,200}(?=['"`])/g))) {
      const found = await findBeside(join(dirname(path), mention));
      if (found && !relative(root, found).startsWith('..')) wanted.push(found);
    }
  }
  return files;
}

async function findBeside(path: string): Promise<string | undefined> {
  const folder = dirname(path);
  const entries = await readdir(folder, { withFileTypes: true }).catch(() => []);
  const names = Object.fromEntries(entries.filter((entry) => entry.isFile()).map(({ name }) => [name, '']));
  const name = findFile(names, relative(folder, path));
  return name && join(folder, name);
}

export const command: Command = {
  help,
  async run(args) {
    const [options, forLast] = splitAtDashes(args);
    const { values, positionals } = parseOptions(options, { seed: text, nodes: text, encoding: text });
    if (positionals.length === 0) throw new Refusal('name at least one program, as in: warren run send.js');
    const seed = seedFrom(values.seed);
    const nodes = wholeNumber('--nodes', values.nodes ?? '1', 1, 3);

    const programs = positionals.map(locate);
    programs.at(-1)?.args.push(...forLast);
    const paths = programs.map(({ path }) => path);
    const root = commonFolder(paths);
    const entries: Entry[] = programs.map(({ path, args }) => ({
      file: relative(root, path).replaceAll(sep, '/'),
      args,
    }));

    const log = await new GraderPool({ size: 1, withinMs: 2_000, aloneWithinMs: 0 }).runPrograms({
      files: await withEncoding(values.encoding, (encoding) => gather(root, paths, encoding)),
      steps: sideBySide(entries),
      seed,
      nodes,
    });
    for (const printed of log.output) process[printed.stream].write(printed.text);
    const failures = describeFailures(log);
    for (const failure of failures) console.error(failure);
    return failures.length > 0 ? 1 : 0;
  },
};
