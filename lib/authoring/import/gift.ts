// Moodle's GIFT format: questions parted by blank lines, with their answers in braces.
import { between, choice, type Interval, matching, numeric, open, question } from './build.ts';
import { type Collector, type Fields, Skip, tooLong } from './collector.ts';
import { type Alternative, alternativesIn, Span, splitAtAnswers } from './gift-syntax.ts';
import { MAX_QUESTION_CHARACTERS } from './limits.ts';
import { type Context, fromPlain } from './markdown.ts';
import { inOrder, shortAnswer } from './moodle/answers.ts';
import { categoryIn, moodleText } from './moodle/text.ts';

const FORMAT = /^\[(moodle|html|plain|markdown)\]/;

const richText = (written: string, usual: string, context: Context) =>
  moodleText(written.replace(FORMAT, '').trim(), FORMAT.exec(written)?.[1] ?? usual, context);

function intervalIn({ text }: Span): Pick<Interval, 'answer' | 'tolerance'> {
  const numbers = text
    .split(/\.\.|:/)
    .map((part) => (/^\s*[+-]?\.?\d[\d.e+-]*\s*$/i.test(part) ? Number(part) : Number.NaN));
  const [first = Number.NaN, second = 0] = numbers;
  if (numbers.length > 2 || !numbers.every(Number.isFinite)) {
    throw new Skip(`"${text.slice(0, 40)}" is not a number, such as 0.5, 60:5 or 55..65.`);
  }
  return text.includes('..') ? between(first, second) : { answer: first, tolerance: Math.abs(second) };
}

function readQuestion(whole: Span, isExport: boolean, context: Context): Fields {
  const { note } = context;
  if (whole.raw.length > MAX_QUESTION_CHARACTERS) throw tooLong();
  const { before, answers: inBraces, after } = splitAtAnswers(whole);
  const format = FORMAT.exec(before.text)?.[1] ?? 'moodle';
  const plain = (span: Span | undefined) => (span && richText(span.text, format, context)) || undefined;
  const stem = Span.of(after.raw.trim() ? `${before.raw}_____${after.raw}` : before.raw);
  const [braces, comment] = inBraces.cut('####', inBraces.marks.lastIndexOf('####'));
  const [answers, general] = [braces.trim(), plain(comment)];
  const weighted = (list: Alternative[], textOf = plain) =>
    list.map(({ mark, weight = mark === '~' ? 0 : 1, answer, feedback }) => ({
      text: textOf(answer) ?? '',
      weight,
      feedback: plain(feedback),
    }));

  function typed() {
    if (!answers.raw) return open(general, note);
    if (/^>\d*[\w ]*\n/.test(answers.raw)) {
      const [settings = '', ...items] = answers.text.split(/\s*\n\s*/);
      return inOrder(
        items.map((item) => richText(item, format, context)),
        settings,
        note,
      );
    }
    if (answers.marks.startsWith('#')) {
      const all = alternativesIn(answers.slice(1).trim(), true, note);
      const other = all.find(({ mark, answer }) => mark === '~' || answer.text === '*');
      const intervals = all
        .filter((one) => one !== other)
        .map(({ answer, weight = 1, feedback }) => ({ ...intervalIn(answer), weight, feedback: plain(feedback) }));
      if (other?.weight) note('The credit for any other answer is not kept: such an answer earns 0.');
      return numeric(intervals, plain(other?.feedback), note);
    }
    const [word, replies] = answers.cut('#');
    if (/^(T|F|TRUE|FALSE)$/i.test(word.text)) {
      const [ifWrong, ifRight] = replies?.cut('#') ?? [];
      const answer = /^t/i.test(word.text);
      return {
        type: 'true-false' as const,
        answer,
        feedback: { [`${answer}`]: plain(ifRight), [`${!answer}`]: plain(ifWrong) },
      };
    }
    if (!answers.marks.includes('~') && answers.marks.includes('->')) {
      // A pair has no feedback, so every "#" in it is text.
      const pairs = alternativesIn(answers.without(/#/g), true, note).map(({ answer }) => answer.cut('->'));
      if (pairs.some(([, right]) => !right)) throw new Skip('each pair of a matching question needs "->".');
      return matching(
        pairs.map(([left, right]) => ({ left: plain(left) ?? '', right: fromPlain(right?.text ?? '', note) })),
        note,
      );
    }
    const all = alternativesIn(answers, isExport, note);
    if (all.some(({ mark }) => mark === '~')) {
      const options = all.map((one) => ({ ...one, mark: one.mark || '~' }));
      return choice(
        weighted(options),
        all.some(({ mark }) => mark === '='),
        note,
      );
    }
    return shortAnswer(
      weighted(all, (span) => span?.text),
      note,
    );
  }

  return question(richText(stem.text, format, context), typed(), general);
}

export function readGift(text: string, into: Collector): void {
  const isExport = /^\/\/ question: \d+ {2}name: /m.test(text);
  let block: string[] = [];
  let line = 0;
  const finish = () => {
    if (block.length === 0) return;
    const whole = Span.of(block.join('\n')).trim();
    const [name, rest] = whole.marks.startsWith('::') ? whole.slice(2).cut('::') : [];
    into.add({ line }, (rest && name?.text) ?? '', (note) =>
      readQuestion(rest ?? whole, isExport, into.contextOf(note)),
    );
    block = [];
  };
  for (const [index, written] of text.split('\n').entries()) {
    const trimmed = written.trim();
    if (!trimmed) finish();
    else if (trimmed.startsWith('$CATEGORY:') && block.length === 0) {
      into.category = categoryIn(trimmed.slice('$CATEGORY:'.length));
    } else if (!trimmed.startsWith('//')) {
      if (block.length === 0) line = index + 1;
      block.push(written.trimEnd());
    }
  }
  finish();
}
