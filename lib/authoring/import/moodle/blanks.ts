// Questions whose answers stand inside their text: missing words, and embedded answers (Cloze).
import { DomUtils, parseDocument } from 'htmlparser2';
import { choice, matching, question, type Typed, type Weighted, withReplies } from '../build.ts';
import { type Fields, Skip, tooManyAnswers } from '../collector.ts';
import { MAX_ANSWERS } from '../limits.ts';
import { numerical, shortAnswer } from './answers.ts';
import { childOf, type MoodleQuestion, valueIn } from './question.ts';

const EMBEDDED = /\{(\d*):([A-Z_]+):((?:\\.|[^\\}]){1,5000})\}/g;

/** The question's text, with a line in the place of each blank, and the blanks. */
function withBlanks(source: MoodleQuestion, blank: RegExp) {
  const node = childOf(source.node, 'questiontext');
  const blanks = [...valueIn(node).matchAll(blank)];
  if (blanks.length === 0) throw new Skip('its text has no blank.');
  if (blanks.length > MAX_ANSWERS) throw tooManyAnswers();
  let count = 0;
  const text = valueIn(node).replace(blank, () => (blanks.length > 1 ? `(${++count}) \uE000` : '\uE000'));
  return { blanks, prompt: source.text(node, text).replaceAll('\uE000', '\\_'.repeat(5)) };
}

/** One menu is a choice, and several are a matching question. */
function menus(lists: Weighted[][], { note }: MoodleQuestion): Typed {
  const [first = []] = lists;
  if (lists.length === 1) return choice(first, true, note);
  const pairs = lists.map((options, at) => {
    const [right, ...others] = options.filter(({ weight }) => weight !== 0);
    if (right?.weight !== 1 || others.length > 0)
      throw new Skip('each of several menus must have just one answer that scores.');
    return { left: `Blank ${at + 1}`, right: right.text };
  });
  const texts = new Set(lists.flat().map(({ text }) => text));
  if (lists.some(({ length }) => length < texts.size)) note('Each blank now offers the options of all the blanks.');
  if (lists.flat().some(({ feedback }) => feedback)) note('The feedback of each option is not kept.');
  const offered = Array.from(texts, (right) => ({ left: '', right }));
  // The blanks stay in the order of the text.
  return { ...matching([...pairs, ...offered], note), shuffle: false };
}

/** `[[2]]` is a blank whose answer is the second option. It offers those of the same group. */
export function missingWords(source: MoodleQuestion, tag: string): Fields {
  const { blanks, prompt } = withBlanks(source, /\[\[(\d+)\]\]/g);
  const options = source
    .entries(tag)
    .map((node) => ({ text: source.text(node), group: valueIn(childOf(node, 'group')) }));
  const lists = blanks.map(([, number]) => {
    const right = options[Number(number) - 1];
    return options
      .filter(({ group }) => group === right?.group)
      .map((one) => ({ text: one.text, weight: Number(one === right) }));
  });
  const typed = { ...menus(lists, source), ...(source.flag('shuffleanswers') === false && { shuffle: false }) };
  return question(prompt, withReplies(typed, source.replies(), source.note), source.textIn('generalfeedback'));
}

/** `=right#feedback~%50%half~wrong`, with `text` as it was typed. */
function alternativesIn(written: string, source: MoodleQuestion): Weighted[] {
  const unescaped = (text: string) => text.replace(/\\([}#~/"\\])/g, '$1').trim();
  return written
    .split(/(?<!\\)~/)
    .filter((one) => one.trim())
    .map((one) => {
      const [mark = '', percent = ''] = /^=|^%(-?[\d.,]+)%/.exec(one) ?? [];
      const [text = '', ...feedback] = one.slice(mark.length).split(/(?<!\\|&|&amp;)#/);
      const weight = mark === '=' ? 1 : Number(percent.replace(',', '.')) / 100 || 0;
      return {
        text: unescaped(text),
        weight,
        feedback: source.text(undefined, unescaped(feedback.join('#'))) || undefined,
      };
    });
}

const isMenu = (kind: string) => /^(MULTICHOICE|MC)/.test(kind);

export function cloze(source: MoodleQuestion): Fields {
  const { note } = source;
  const { blanks, prompt } = withBlanks(source, EMBEDDED);
  const parts = blanks.map(([, points, kind = '', written = '']) => {
    const answers = alternativesIn(written, source);
    const options = () => answers.map((one) => ({ ...one, text: source.text(undefined, one.text) }));
    return { points: Number(points || 1), kind, answers, options };
  });

  function typed(): Typed {
    const [only, ...others] = parts;
    if (parts.every(({ kind }) => isMenu(kind))) {
      if (others.some(({ points }) => points !== only?.points)) note('The blanks now share the points equally.');
      const isFixed = parts.every(({ kind }) => !kind.endsWith('S'));
      return {
        ...menus(
          parts.map(({ options }) => options()),
          source,
        ),
        ...(isFixed && { shuffle: false }),
      };
    }
    if (!only || others.length > 0)
      throw new Skip('several embedded answers can be carried over only if all are menus.');
    if (/^(MULTIRESPONSE|MR)/.test(only.kind)) {
      // Without weights of its own, a wrong tick costs what a right one earns.
      const sum = only.answers.reduce((total, { weight }) => total + Math.max(0, weight), 0);
      const isWeighted = only.answers.some(({ weight }) => weight !== 0 && weight !== 1);
      const weightOf = (weight: number) => (weight || (isWeighted ? 0 : -1)) / (sum || 1);
      return choice(
        only.options().map((one) => ({ ...one, weight: weightOf(one.weight) })),
        false,
        note,
      );
    }
    if (/^(NUMERICAL|NM)$/.test(only.kind)) {
      const split = only.answers.map((one) => ({
        ...one,
        text: one.text.split(':')[0] ?? '',
        tolerance: one.text.split(':')[1] ?? '',
      }));
      return numerical(split, note);
    }
    if (!/^(SHORTANSWER|SA|MW)/.test(only.kind))
      throw new Skip(`the embedded type "${only.kind.slice(0, 40)}" has no equivalent here.`);
    const answers = only.answers.map((one) => ({ ...one, text: DomUtils.textContent(parseDocument(one.text)) }));
    return { ...shortAnswer(answers, note), caseSensitive: only.kind.endsWith('C') };
  }

  const points = parts.reduce((sum, part) => sum + part.points, 0);
  return { ...question(prompt, typed(), source.textIn('generalfeedback')), points };
}
