import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, parse } from 'node:path';
import { importQuiz } from '../authoring/import/import-quiz.ts';
import { MAX_FILE_BYTES } from '../authoring/import/limits.ts';
import { quizYaml } from '../authoring/import/quiz-yaml.ts';
import { MAX_TEXT_BYTES } from '../content/files.ts';
import type { NamedImage } from '../content/question-images.ts';
import { imageAddress } from '../quiz/images.ts';
import { Refusal } from '../words/refusal.ts';
import { type Command, parseOptions, text, userPath } from './command.ts';
import { ENCODING_HELP, withEncoding } from './encoding.ts';
import { readUpTo } from './files.ts';

const help = `Usage: warren import FILE [--out FILE] [--quiz TITLE] [--encoding NAME] [--strict]

Reads Moodle's XML, GIFT or Aiken, or a Canvas QTI 1.2 export, and makes a quiz.yaml:

  warren import week1.xml --out my-course/routing/quiz.yaml

Whatever cannot be carried over is named on stderr, with its line.

  --out FILE        writes a new file, and its images beside it. Otherwise the quiz is printed
  --quiz TITLE      takes one quiz from a Canvas export that holds several
  ${ENCODING_HELP}
  --strict          exits 1 if any question was left out

Exits 1 when no question could be carried over.`;

/** The file's own text goes to a terminal. */
const printable = (line: string) => line.replace(/\p{Cc}/gu, ' ');

function write(out: string, yaml: string, images: NamedImage[]): void {
  const file = userPath(out);
  if (existsSync(file)) throw new Refusal(`${out} is already there. Remove it, or name another file`);
  const beside = images.map(({ name, bytes }) => [join(dirname(file), imageAddress(name)), bytes] as const);
  try {
    for (const [path, content] of [...beside, [file, yaml] as const]) {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, content);
    }
  } catch (error) {
    throw new Refusal(`cannot write ${out} (${(error as NodeJS.ErrnoException).code})`);
  }
}

export const command: Command = {
  help,
  async run(args) {
    const { values, positionals } = parseOptions(args, {
      out: text,
      quiz: text,
      encoding: text,
      strict: { type: 'boolean' },
    });
    const [path, ...extra] = positionals;
    if (!path || extra.length > 0) throw new Refusal('name one file to import');
    const whyNoImages = values.out ? undefined : 'To keep images, add --out FILE.';
    const { format, title, pools, questions, losses, images } = await withEncoding(values.encoding, async (encoding) =>
      importQuiz(await readUpTo(path, MAX_FILE_BYTES), { only: values.quiz, encoding, whyNoImages }),
    );
    const yaml = quizYaml({ title: title?.trim() || parse(path).name.trim() || 'Imported quiz', pools, questions });
    if (Buffer.byteLength(yaml) > MAX_TEXT_BYTES) {
      throw new Refusal(
        `the quiz would be over ${MAX_TEXT_BYTES / 1000} kB, which is the most for one file. Split ${path}`,
      );
    }
    for (const { file, line, name, message } of losses)
      console.error(printable(`${file ? `${path}/${file}` : path}:${line} ${message}${name ? ` ("${name}")` : ''}`));
    const skipped = losses.filter(({ isSkipped }) => isSkipped).length;
    if (questions.length > 0 && values.out) write(values.out, yaml, images);
    else if (questions.length > 0) process.stdout.write(yaml);
    console.error(`${format}: ${questions.length} carried over, ${skipped} left out.`);
    return questions.length === 0 || (values.strict && skipped > 0) ? 1 : 0;
  },
};
