// One `<item>` of QTI 1.2, as Canvas writes it.
import { MAX_ENTRIES } from '../../quiz/answer.ts';
import {
  between,
  choice,
  joined,
  matching,
  numeric,
  open,
  ordering,
  question,
  shortText,
  type Typed,
  withReplies,
} from './build.ts';
import { type Fields, type Note, Skip, tooLong, tooManyAnswers } from './collector.ts';
import { fromHtml } from './html.ts';
import { MAX_ANSWERS, MAX_QUESTION_CHARACTERS } from './limits.ts';
import { type Context, fromPlain, image, toPlain } from './markdown.ts';
import { all, first, metadata, textOf, type XmlNode } from './xml.ts';

const MAX_PARTS = 1000;

const NO_EQUIVALENT = new Map([
  ['calculated_question', 'a formula question is not read. Write it as a numeric question with parameters.'],
  ['file_upload_question', 'a file upload has no equivalent here.'],
  ['text_only_question', 'this is only text, not a question.'],
]);

const SEVERAL_BLANKS = 'a question with several blanks to type in has no equivalent here.';

function partOf(part: XmlNode, context: Context): string | undefined {
  const { tag, attributes, markup } = part;
  if (tag === 'matimage') return image(attributes.uri ?? `data:;base64,${part.text}`, attributes.label ?? '', context);
  if (/^mat(audio|video|applet|application)$/.test(tag)) return fromHtml('<embed>', context);
  if (tag !== 'mattext' && tag !== 'matemtext') return undefined;
  const isHtml = markup !== undefined || attributes.texttype === 'text/html';
  return isHtml ? fromHtml(markup ?? part.text, context) : fromPlain(textOf(part), context.note);
}

function richText(materials: XmlNode[], context: Context): string {
  const parts = materials.flatMap(({ children }) => children);
  if (parts.length > MAX_PARTS) throw new Skip('its text is in too many parts.');
  return joined(...parts.map((part) => partOf(part, context))) ?? '';
}

const scoreOf = (condition: XmlNode) =>
  all(condition, 'setvar').reduce(
    (sum, score) => sum + (Number(textOf(score)) || 0) * (score.attributes.action === 'Subtract' ? -1 : 1),
    0,
  );

/** For files without Canvas's `question_type`, such as a Common Cartridge. */
function typeByShape(item: XmlNode): string {
  const lists = all(item, 'response_lid');
  const cardinality = lists[0]?.attributes.rcardinality;
  if (lists.length > 1) return 'matching_question';
  if (cardinality === 'Ordered') return 'ordering_question';
  if (lists.length > 0) return cardinality === 'Multiple' ? 'multiple_answers_question' : 'multiple_choice_question';
  if (!first(item, 'render_fib')) return 'text_only_question';
  if (first(item, 'render_fib')?.attributes.fibtype === 'Decimal') return 'numerical_question';
  return first(item, 'varequal') ? 'short_answer_question' : 'essay_question';
}

/** An item's options, key and feedback. Each text is read once, however often the item refers to it. */
class Item {
  readonly lists: XmlNode[];
  readonly conditions: XmlNode[];
  /** The conditions that earn points. */
  readonly scoring: XmlNode[];
  /** The answers that those ask for. */
  readonly required: XmlNode[];
  readonly note: Note;
  readonly isAllOrNothing: boolean;
  private readonly replies: Map<string | undefined, XmlNode>;
  private readonly texts = new Map<XmlNode | undefined, string>();

  constructor(
    node: XmlNode,
    private readonly context: Context,
  ) {
    this.note = context.note;
    this.lists = all(node, 'response_lid');
    this.conditions = all(node, 'respcondition');
    this.scoring = this.conditions.filter((one) => scoreOf(one) > 0);
    this.required = this.scoring.flatMap((one) => all(one, 'varequal', 'not'));
    const counts = [this.lists, this.conditions, this.required].map(({ length }) => length);
    // A matching question lists every option under every item.
    const repeated = ['response_label', 'displayfeedback'].map((tag) => all(node, tag).length / MAX_ENTRIES);
    if (Math.max(...counts, ...repeated) > MAX_ANSWERS) throw tooManyAnswers();
    this.replies = new Map(all(node, 'itemfeedback').map((one) => [one.attributes.ident, one]));
    // Classic Canvas writes one condition for the whole answer too, but gives partial credit.
    const isWhole = !metadata(node, 'question_type') && this.scoring.length === 1;
    this.isAllOrNothing = isWhole || all(node, 'fieldentry').some((entry) => textOf(entry) === 'AllOrNothing');
  }

  /** As a share of the best score, since some files count to 100 and some in points. */
  weightOf(condition: XmlNode | undefined): number {
    return condition ? scoreOf(condition) / Math.max(...this.scoring.map(scoreOf)) || 0 : 0;
  }

  /** The conditions that give or take points for this answer. */
  scoresFor(answer: string): XmlNode[] {
    return this.conditions.filter(
      (one) => scoreOf(one) !== 0 && all(one, 'varequal', 'not').some((test) => textOf(test) === answer),
    );
  }

  /** The text in a node, but for that of the options under it. */
  plain(node: XmlNode | undefined): string {
    const text = this.texts.get(node) ?? richText(all(node, 'material', 'render_choice'), this.context);
    if (text.length > MAX_QUESTION_CHARACTERS) throw tooLong();
    this.texts.set(node, text);
    return text;
  }

  reply(ident: string): string | undefined {
    return this.plain(this.replies.get(ident)) || undefined;
  }

  shownBy(condition: XmlNode | undefined): string | undefined {
    const idents = new Set(all(condition, 'displayfeedback').map(({ attributes }) => attributes.linkrefid ?? ''));
    idents.delete('correct_fb');
    return joined(...Array.from(idents, (ident) => this.reply(ident)));
  }

  labelsOf(list = this.lists[0]) {
    const isFor = (test: XmlNode) => this.lists.length === 1 || test.attributes.respident === list?.attributes.ident;
    const rightOnes = new Set(this.required.filter(isFor).map(textOf));
    const labels = all(list, 'response_label');
    if (labels.length > MAX_ANSWERS) throw tooManyAnswers();
    return labels.map((label) => {
      const { ident = '' } = label.attributes;
      return { ident, text: this.plain(label), isRight: rightOnes.has(ident), feedback: this.reply(`${ident}_fb`) };
    });
  }
}

function choices(item: Item, isSingle: boolean): Typed {
  const labels = item.labelsOf();
  if (isSingle) {
    return choice(
      labels.map((label) => ({ ...label, weight: item.weightOf(item.scoresFor(label.ident)[0]) })),
      true,
      item.note,
    );
  }
  // In Canvas a wrong tick costs what a right one earns. Other files give each option a score.
  const total = item.scoring.reduce((sum, one) => sum + scoreOf(one), 0);
  const shareOf = ({ ident, isRight }: (typeof labels)[number]) =>
    item.scoring.length > 1
      ? item.scoresFor(ident).reduce((sum, one) => sum + scoreOf(one), 0) / total
      : (isRight ? 1 : -1) / labels.filter((one) => one.isRight).length;
  const answers = labels.map((label) => ({ ...label, weight: shareOf(label) }));
  return { ...choice(answers, false, item.isAllOrNothing ? () => {} : item.note), partialCredit: !item.isAllOrNothing };
}

function trueOrFalse(item: Item) {
  const labels = item.labelsOf();
  const [yes, no] = ['true', 'false'].map((word) => labels.find(({ text }) => text.toLowerCase() === word));
  if (!yes || !no || yes.isRight === no.isRight) return choices(item, true);
  return { type: 'true-false' as const, answer: yes.isRight, feedback: { true: yes.feedback, false: no.feedback } };
}

function shortAnswer(item: Item) {
  const commented = item.conditions.filter((one) => !item.scoring.includes(one));
  const tested = commented.map((one) => textOf(first(one, 'varequal')));
  const answers = item.required.map(textOf).map((text) => {
    const [scored] = item.scoresFor(text);
    return { text, weight: item.weightOf(scored), feedback: item.shownBy(commented[tested.indexOf(text)] ?? scored) };
  });
  const caseSensitive = item.required.some(({ attributes }) => attributes.case === 'Yes');
  return {
    ...shortText(
      answers.filter(({ text }) => text),
      undefined,
      item.note,
    ),
    caseSensitive,
  };
}

function numerical(item: Item) {
  const intervals = item.scoring.map((condition) => {
    const numberIn = (...tags: string[]) =>
      tags.flatMap((tag) => all(condition, tag)).map((test) => Number.parseFloat(test.text))[0];
    const [exact, low, high] = [numberIn('varequal'), numberIn('vargte', 'vargt'), numberIn('varlte', 'varlt')];
    const range =
      low !== undefined && high !== undefined ? between(low, high) : { answer: exact ?? Number.NaN, tolerance: 0 };
    return { ...range, weight: item.weightOf(condition), feedback: item.shownBy(condition) };
  });
  return numeric(intervals, undefined, item.note);
}

function pairs(item: Item) {
  if (item.scoring.some((one) => item.weightOf(one) < 0.99)) item.note('The items now share the points equally.');
  const asked = item.lists.filter((list) => item.plain(list));
  if (asked.length < item.lists.length) item.note('Empty items were left out, and the others share the points.');
  const matched = asked.map((list) => {
    const right = item.labelsOf(list).find(({ isRight }) => isRight)?.text;
    if (right === undefined) throw new Skip('one of its items has no right answer.');
    return {
      left: item.plain(list),
      right,
      feedback: item.reply(`${list.attributes.ident?.replace(/^response_/, '')}_fb`),
    };
  });
  const offered = item.lists.flatMap((list) => item.labelsOf(list).map(({ text }) => ({ left: '', right: text })));
  return { ...matching([...matched, ...offered], item.note), partialCredit: !item.isAllOrNothing };
}

function order(item: Item) {
  const labels = item.labelsOf();
  return ordering(
    item.required.map((test) => labels.find(({ ident }) => ident === textOf(test))?.text),
    false,
  );
}

function dropDowns(item: Item) {
  if (item.lists.length === 1) return choices(item, true);
  item.note('The drop-downs became a matching question, in which each blank offers the options of all.');
  return pairs(item);
}

function blank(item: Item) {
  if (item.lists.length > 1) throw new Skip(SEVERAL_BLANKS);
  const answers = item.labelsOf().map(({ text, feedback }) => ({ text: toPlain(text) ?? text, weight: 1, feedback }));
  return shortText(
    answers.filter(({ text }) => text),
    undefined,
    item.note,
  );
}

const READERS = new Map<string, (item: Item) => Typed>([
  ['multiple_choice_question', (item) => choices(item, true)],
  ['multiple_answers_question', (item) => choices(item, false)],
  ['true_false_question', trueOrFalse],
  ['short_answer_question', shortAnswer],
  ['numerical_question', numerical],
  ['essay_question', (item) => open(item.reply('general_fb'), item.note)],
  ['matching_question', pairs],
  ['ordering_question', order],
  ['multiple_dropdowns_question', dropDowns],
  ['fill_in_multiple_blanks_question', blank],
]);

export function readItem(node: XmlNode, context: Context): Fields {
  const type = metadata(node, 'question_type') || typeByShape(node);
  const read = READERS.get(type);
  if (!read) throw new Skip(NO_EQUIVALENT.get(type) ?? `the type "${type.slice(0, 40)}" has no equivalent here.`);
  const typedIn = [...all(node, 'response_str'), ...all(node, 'response_num')];
  if (typedIn.length > 0 && typedIn.length + all(node, 'response_lid').length > 1) throw new Skip(SEVERAL_BLANKS);
  const item = new Item(node, context);
  const replies = { ifRight: item.reply('correct_fb'), ifWrong: item.reply('general_incorrect_fb') };
  const typed = withReplies(read(item), replies, context.note);
  const prompt = richText(all(first(node, 'presentation'), 'material', 'response_lid'), context);
  const points = Number.parseFloat(metadata(node, 'points_possible'));
  return { ...question(prompt, typed, item.reply('general_fb')), ...(Number.isFinite(points) && { points }) };
}
