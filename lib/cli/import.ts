import { parse } from 'node:path';
import { importQuiz } from '../authoring/import/import-quiz.ts';
import { MAX_FILE_BYTES } from '../authoring/import/limits.ts';
import { quizYaml } from '../authoring/import/quiz-yaml.ts';
import { MAX_TEXT_BYTES } from '../content/files.ts';
import { InputError } from '../hosts/node/input-error.ts';
import { type Command, parseOptions, text } from './command.ts';
import { ENCODING_HELP, withEncoding } from './encoding.ts';
import { readUpTo } from './files.ts';

const help = `Usage: warren import FILE [--quiz TITLE] [--encoding NAME] [--strict]

Reads Moodle's GIFT or Aiken, or a Canvas QTI 1.2 export, and prints a quiz.yaml:

  warren import week1.gift > my-course/routing/quiz.yaml

Whatever cannot be carried over is named on stderr, with its line.

  --quiz TITLE      takes one quiz from a Canvas export that holds several
  ${ENCODING_HELP}
  --strict          exits 1 if any question was left out

Exits 1 when no question could be carried over.`;

/** The file's own text goes to a terminal. */
const printable = (line: string) => line.replace(/\p{Cc}/gu, ' ');

export const command: Command = {
  help,
  async run(args) {
    const { values, positionals } = parseOptions(args, { quiz: text, encoding: text, strict: { type: 'boolean' } });
    const [path, ...extra] = positionals;
    if (!path || extra.length > 0) throw new InputError('name one file to import');
    const { format, title, pools, questions, losses } = await withEncoding(values.encoding, async (encoding) =>
      importQuiz(await readUpTo(path, MAX_FILE_BYTES), { only: values.quiz, encoding }),
    );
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
