// Moodle's GIFT format: questions parted by blank lines, with their answers in braces.
import { between, choice, type Interval, matching, numeric, open, question, shortText } from './build.ts';
import { type Collector, type Fields, type Note, Skip, tooLong } from './collector.ts';
import { type Alternative, alternativesIn, Span, splitAtAnswers } from './gift-syntax.ts';
import { MAX_QUESTION_CHARACTERS } from './limits.ts';
import { fromHtml, fromMarkdown, type RichText } from './rich-text.ts';

const FORMAT = /^\[(moodle|html|plain|markdown)\]/;
/** Moodle's own format allows HTML, but `List<String>` is likelier to be meant as text. */
const SURELY_HTML = /<\/(p|b|i|u|em|strong|code|pre|span|div|a|li|su[bp])>|<(br|img)\b/i;

function richText(written: string, usual: string, note: Note, keepsCode = false): RichText {
  const format = FORMAT.exec(written)?.[1] ?? usual;
  const text = written.replace(FORMAT, '').trim();
  if (format === 'html' || (format === 'moodle' && SURELY_HTML.test(text))) return fromHtml(text, note, keepsCode);
  return format === 'markdown' ? fromMarkdown(text, note, keepsCode) : { text };
}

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

function readQuestion(whole: Span, isExport: boolean, note: Note): Fields {
  if (whole.raw.length > MAX_QUESTION_CHARACTERS) throw tooLong();
  const { before, answers: inBraces, after } = splitAtAnswers(whole);
  const format = FORMAT.exec(before.text)?.[1] ?? 'moodle';
  const plain = (span: Span | undefined) => (span && richText(span.text, format, note).text) || undefined;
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
    if (answers.marks.startsWith('#')) {
      const all = alternativesIn(answers.slice(1).trim(), true, note);
      const other = all.find(({ mark, answer }) => mark === '~' || answer.text === '*');
      const intervals = all
        .filter((one) => one !== other)
        .map(({ answer, weight = 1, feedback }) => ({ ...intervalIn(answer), weight, feedback: plain(feedback) }));
      return numeric(intervals, plain(other?.feedback));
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
      return matching(pairs.map(([left, right]) => ({ left: plain(left) ?? '', right: right?.text ?? '' })));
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
    const accepted = weighted(all, (span) => span?.text);
    const other = accepted.find(({ text, weight }) => text === '*' && weight === 0);
    if (accepted.some((one) => one !== other && /(?<!\\)\*/.test(one.text))) {
      note('A "*" in an answer stands for itself here, where in Moodle it matches anything.');
    }
    const literal = accepted
      .filter((one) => one !== other)
      .map((one) => ({ ...one, text: one.text.replaceAll('\\*', '*') }));
    return shortText(literal, other?.feedback);
  }

  return question(richText(stem.text, format, note, true), typed(), general);
}

export function readGift(text: string, into: Collector): void {
  const isExport = /^\/\/ question: \d+ {2}name: /m.test(text);
  let block: string[] = [];
  let line = 0;
  const finish = () => {
    if (block.length === 0) return;
    const whole = Span.of(block.join('\n')).trim();
    const [name, rest] = whole.marks.startsWith('::') ? whole.slice(2).cut('::') : [];
    into.add({ line }, (rest && name?.text) ?? '', (note) => readQuestion(rest ?? whole, isExport, note));
    block = [];
  };
  for (const [index, written] of text.split('\n').entries()) {
    const trimmed = written.trim();
    if (!trimmed) finish();
    else if (trimmed.startsWith('$CATEGORY:') && block.length === 0) {
      into.note({ line: index + 1 }, 'Categories are not kept. The questions in this one are.');
    } else if (!trimmed.startsWith('//')) {
      if (block.length === 0) line = index + 1;
      block.push(written.trimEnd());
    }
  }
  finish();
}
