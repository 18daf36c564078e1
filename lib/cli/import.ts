import { readFile } from 'node:fs/promises';
import { parse } from 'node:path';
import { importQuiz } from '../authoring/import/import-quiz.ts';
import { MAX_FILE_BYTES } from '../authoring/import/limits.ts';
import { quizYaml } from '../authoring/import/quiz-yaml.ts';
import { MAX_TEXT_BYTES, statOf } from '../content/files.ts';
import { InputError } from '../hosts/node/input-error.ts';
import { type Command, parseOptions, userPath } from './command.ts';

const help = `Usage: warren import FILE [--quiz TITLE] [--strict]

Reads Moodle's GIFT or Aiken, or a Canvas QTI 1.2 export, and prints a quiz.yaml:

  warren import week1.gift > my-course/routing/quiz.yaml

Whatever cannot be carried over is named on stderr, with its line.

  --quiz TITLE   takes one quiz from a Canvas export that holds several
  --strict       exits 1 if any question was left out

Exits 1 when no question could be carried over.`;

/** The file's own text goes to a terminal. */
const printable = (text: string) => text.replace(/\p{Cc}/gu, ' ');

async function bytesOf(path: string): Promise<Uint8Array> {
  const stats = statOf(userPath(path));
  if (!stats?.isFile())
    throw new InputError(`${path} is ${stats ? 'not a file. Name the archive itself, not its folder' : 'not there'}`);
  if (stats.size > MAX_FILE_BYTES)
    throw new InputError(`${path} is over ${MAX_FILE_BYTES / 1e6} MB, which is the most for one import`);
  return readFile(userPath(path)).catch((error) => {
    throw new InputError(`${path} cannot be read (${error.code})`);
  });
}

export const command: Command = {
  help,
  async run(args) {
    const { values, positionals } = parseOptions(args, { quiz: { type: 'string' }, strict: { type: 'boolean' } });
    const [path, ...extra] = positionals;
    if (!path || extra.length > 0) throw new InputError('name one file to import');
    const { format, title, pools, questions, losses } = importQuiz(await bytesOf(path), values.quiz);
    const yaml = quizYaml({ title: title?.trim() || parse(path).name.trim() || 'Imported quiz', pools, questions });
    if (Buffer.byteLength(yaml) > MAX_TEXT_BYTES) {
      throw new InputError(
        `the quiz would be over ${MAX_TEXT_BYTES / 1000} kB, which is the most for one file. Split ${path}`,
      );
    }
    for (const { file, line, message } of losses)
      console.error(printable(`${file ? `${path}/${file}` : path}:${line} ${message}`));
    const skipped = losses.filter(({ isSkipped }) => isSkipped).length;
    if (questions.length > 0) process.stdout.write(yaml);
    console.error(`${format}: ${questions.length} carried over, ${skipped} left out.`);
    return questions.length === 0 || (values.strict && skipped > 0) ? 1 : 0;
  },
};
