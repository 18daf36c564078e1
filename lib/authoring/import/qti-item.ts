// One `<item>` of QTI 1.2, as Canvas writes it.
import { MAX_ENTRIES } from '../../quiz/answer.ts';
import { between, choice, joined, matching, numeric, open, question, shortText, type Typed } from './build.ts';
import { type Fields, type Note, Skip, tooLong, tooManyAnswers } from './collector.ts';
import { MAX_ANSWERS, MAX_QUESTION_CHARACTERS } from './limits.ts';
import { fromHtml, type RichText } from './rich-text.ts';
import { all, first, metadata, textOf, type XmlNode } from './xml.ts';

const MAX_PARTS = 1000;

const NO_EQUIVALENT = new Map([
  ['calculated_question', 'a formula question has no equivalent here. A predict question can vary its numbers.'],
  ['file_upload_question', 'a file upload has no equivalent here.'],
  ['text_only_question', 'this is only text, not a question.'],
]);

function richText(materials: XmlNode[], note: Note, keepsCode = false): RichText {
  if (materials.some((material) => first(material, 'matimage'))) fromHtml('<img>', note);
  const texts = materials.flatMap((material) => all(material, 'mattext'));
  if (texts.length > MAX_PARTS) throw new Skip('its text is in too many parts.');
  const parts = texts.map((part) =>
    part.attributes.texttype === 'text/html' ? fromHtml(part.text, note, keepsCode) : { text: textOf(part) },
  );
  return { text: joined(...parts.map(({ text }) => text)) ?? '', code: joined(...parts.map(({ code }) => code)) };
}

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
  readonly general?: string;
  readonly ifRight?: string;
  readonly ifWrong?: string;
  private readonly replies: Map<string | undefined, XmlNode>;
  private readonly texts = new Map<XmlNode | undefined, string>();

  constructor(
    node: XmlNode,
    readonly note: Note,
  ) {
    this.lists = all(node, 'response_lid');
    this.conditions = all(node, 'respcondition');
    this.scoring = this.conditions.filter((one) => all(one, 'setvar').some((score) => Number(textOf(score)) > 0));
    this.required = this.scoring.flatMap((one) => all(one, 'varequal', 'not'));
    const counts = [this.lists, this.conditions, this.required].map(({ length }) => length);
    // A matching question lists every option under every item.
    const repeated = ['response_label', 'displayfeedback'].map((tag) => all(node, tag).length / MAX_ENTRIES);
    if (Math.max(...counts, ...repeated) > MAX_ANSWERS) throw tooManyAnswers();
    this.replies = new Map(all(node, 'itemfeedback').map((one) => [one.attributes.ident, one]));
    this.general = this.reply('general_fb');
    this.ifRight = this.reply('correct_fb');
    this.ifWrong = this.reply('general_incorrect_fb');
  }

  /** The text in a node, but for that of the options under it. */
  plain(node: XmlNode | undefined): string {
    const text = this.texts.get(node) ?? richText(all(node, 'material', 'render_choice'), this.note).text;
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

function choices(item: Item, isSingle: boolean) {
  const labels = item.labelsOf();
  const rightCount = labels.filter(({ isRight }) => isRight).length;
  const answers = labels.map(({ text, isRight, feedback }) => {
    const share = isRight ? 1 / rightCount : -1 / (labels.length - rightCount);
    return {
      text,
      weight: isSingle ? Number(isRight) : share,
      feedback: isRight ? feedback : joined(feedback, item.ifWrong),
    };
  });
  return choice(answers, isSingle, item.note);
}

function trueOrFalse(item: Item) {
  const labels = item.labelsOf();
  const [yes, no] = ['true', 'false'].map((word) => labels.find(({ text }) => text.toLowerCase() === word));
  if (!yes || !no || yes.isRight === no.isRight) return choices(item, true);
  const [onYes, onNo] = [yes, no].map(({ isRight, feedback }) => joined(feedback, isRight ? undefined : item.ifWrong));
  return { type: 'true-false' as const, answer: yes.isRight, feedback: { true: onYes, false: onNo } };
}

function shortAnswer(item: Item) {
  const commented = item.conditions.filter((one) => !item.scoring.includes(one));
  const tested = commented.map((one) => textOf(first(one, 'varequal')));
  const texts = item.required.map(textOf).filter(Boolean);
  const answers = texts.map((text) => ({ text, weight: 1, feedback: item.shownBy(commented[tested.indexOf(text)]) }));
  return shortText(answers, item.ifWrong);
}

function numerical(item: Item) {
  const intervals = item.scoring.map((condition) => {
    const numberIn = (...tags: string[]) =>
      tags.flatMap((tag) => all(condition, tag)).map((test) => Number.parseFloat(test.text))[0];
    const [exact, low, high] = [numberIn('varequal'), numberIn('vargte', 'vargt'), numberIn('varlte', 'varlt')];
    const range =
      low !== undefined && high !== undefined ? between(low, high) : { answer: exact ?? Number.NaN, tolerance: 0 };
    return { ...range, weight: 1, feedback: item.shownBy(condition) };
  });
  return numeric(intervals, item.ifWrong);
}

function pairs(item: Item) {
  if (item.ifWrong) item.note('The comment for a wrong answer is shown with each item that is matched wrongly.');
  const matched = item.lists.map((list) => {
    const right = item.labelsOf(list).find(({ isRight }) => isRight)?.text;
    if (right === undefined) throw new Skip('one of its items has no right answer.');
    const feedback = joined(item.reply(`${list.attributes.ident?.replace(/^response_/, '')}_fb`), item.ifWrong);
    return { left: item.plain(list), right, feedback };
  });
  const offered = item.lists.flatMap((list) => item.labelsOf(list));
  return matching([...matched, ...offered.map(({ text }) => ({ left: '', right: text }))]);
}

function ordering(item: Item) {
  const labels = item.labelsOf();
  const texts = item.required.map((test) => labels.find(({ ident }) => ident === textOf(test))?.text);
  return { type: 'ordering' as const, items: texts.map((text, at) => ({ id: `item-${at + 1}`, text })) };
}

function dropDowns(item: Item) {
  if (item.lists.length === 1) return choices(item, true);
  item.note('The drop-downs became a matching question, in which each blank offers the options of all.');
  return pairs(item);
}

function blank(item: Item) {
  if (item.lists.length > 1) throw new Skip('a question with several blanks to type in has no equivalent here.');
  const answers = item.labelsOf().map(({ text, feedback }) => ({ text, weight: 1, feedback }));
  return shortText(answers, item.ifWrong);
}

const READERS = new Map<string, (item: Item) => Typed>([
  ['multiple_choice_question', (item) => choices(item, true)],
  ['multiple_answers_question', (item) => choices(item, false)],
  ['true_false_question', trueOrFalse],
  ['short_answer_question', shortAnswer],
  ['numerical_question', numerical],
  ['essay_question', (item) => open(item.general, item.note)],
  ['matching_question', pairs],
  ['ordering_question', ordering],
  ['multiple_dropdowns_question', dropDowns],
  ['fill_in_multiple_blanks_question', blank],
]);

export function readItem(node: XmlNode, note: Note): Fields {
  const type = metadata(node, 'question_type') || typeByShape(node);
  const read = READERS.get(type);
  if (!read) throw new Skip(NO_EQUIVALENT.get(type) ?? `the type "${type.slice(0, 40)}" has no equivalent here.`);
  const item = new Item(node, note);
  const fields = read(item);
  const wording = richText(all(first(node, 'presentation'), 'material', 'response_lid'), note, true);
  const points = Number.parseFloat(metadata(node, 'points_possible'));
  const explanation = joined(item.ifRight, item.general);
  return { ...question(wording, fields, explanation), ...(Number.isFinite(points) && { points }) };
}
