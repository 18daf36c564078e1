// Moodle's Aiken format: a question, lettered options, and `ANSWER: B`.
import { choice, question } from './build.ts';
import { type Collector, Skip, tooLong } from './collector.ts';
import { MAX_QUESTION_CHARACTERS } from './limits.ts';
import { fromPlain } from './markdown.ts';

const OPTION = /^([A-Z])[).]\s*(\S.*)$/i;
const ANSWER = /^ANSWER\s*:\s*(.*)$/is;

export const aikenAnswerCount = (text: string) => text.match(/^[ \t]*ANSWER[ \t]*:[ \t]*[A-Z]\b/gim)?.length ?? 0;

interface Block {
  line: number;
  prompt: string[];
  options: { letter: string; text: string }[];
}

/** Without a space, only the next letter starts an option, and not one such as "e.g." or "x.y". */
function optionIn(line: string, block: Block | undefined) {
  const [, written, text = ''] = OPTION.exec(line) ?? [];
  const letter = written?.toUpperCase();
  const isNext = letter === String.fromCharCode(65 + (block?.options.length ?? 0));
  const isSure = /^..\s/.test(line) || (isNext && !/^[a-z]\./.test(line));
  return letter && isSure ? { letter, text } : undefined;
}

function finish({ line, prompt, options }: Block, answer: string | undefined, into: Collector): void {
  into.add({ line }, '', (note) => {
    if (options.length === 0) throw new Skip('this is followed by no options such as "A) …".');
    if (answer === undefined) throw new Skip('the options are not followed by a line such as "ANSWER: B".');
    if (answer.length > MAX_QUESTION_CHARACTERS) throw tooLong();
    const letters = options.map(({ letter }) => letter);
    if (new Set(letters).size < letters.length) throw new Skip('two options have the same letter.');
    const isList = /^[A-Z]([\s,]+[A-Z])+$/i.test(answer);
    const keys: string[] = answer.toUpperCase().match(isList ? /[A-Z]/g : /^[A-Z](?=$|[).:]| [-–(])/) ?? [answer];
    if (keys.some((key) => !letters.includes(key)))
      throw new Skip(`the answer "${answer.slice(0, 40)}" is not the letter of an option.`);
    const weightOf = (letter: string) =>
      keys.includes(letter) ? 1 / keys.length : isList ? -1 / (letters.length - keys.length) : 0;
    const answers = options.map(({ letter, text }) => ({ text: fromPlain(text, note), weight: weightOf(letter) }));
    return question(fromPlain(prompt.join('\n'), note), choice(answers, !isList, note));
  });
}

export function readAiken(text: string, into: Collector): void {
  let block: Block | undefined;
  let isAfterGap = false;
  for (const [index, whole] of text.split('\n').entries()) {
    const line = whole.trim();
    if (!line) {
      isAfterGap = true;
      continue;
    }
    const [answer, option] = [ANSWER.exec(line), optionIn(line, block)];
    const last = block?.options.at(-1);
    if (answer) {
      if (block) finish(block, answer[1] ?? '', into);
      else into.note({ line: index + 1 }, 'This ANSWER line follows no question.');
      block = undefined;
    } else if (option && block) block.options.push(option);
    else if (last && !isAfterGap && /^\s/.test(whole)) last.text += ` ${line}`;
    else if (block && !last && !isAfterGap) block.prompt.push(line);
    else {
      if (block) finish(block, undefined, into);
      block = { line: index + 1, prompt: [line], options: [] };
    }
    isAfterGap = false;
  }
  if (block) finish(block, undefined, into);
}
