// One `<item>` of QTI 1.2, as Canvas writes it.

import { MAX_ENTRIES } from '../../quiz/answer.ts';
import { between, choice, joined, matching, numeric, open, question, shortText } from './build.ts';
import { type Fields, type Note, Skip, tooManyAnswers } from './collector.ts';
import { MAX_ANSWERS } from './limits.ts';
import { fromHtml, type RichText } from './rich-text.ts';
import { all, first, metadata, textOf, type XmlNode } from './xml.ts';

const NO_EQUIVALENT = new Map([
  ['calculated_question', 'a formula question has no equivalent here. A predict question can vary its numbers.'],
  ['file_upload_question', 'a file upload has no equivalent here.'],
  ['text_only_question', 'this is only text, not a question.'],
]);

function richText(materials: XmlNode[], note: Note, keepsCode = false): RichText {
  if (materials.some((material) => first(material, 'matimage'))) fromHtml('<img>', note);
  const parts = materials
    .flatMap((material) => all(material, 'mattext'))
    .map((part) =>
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

export function readItem(item: XmlNode, note: Note): Fields {
  const plain = (node: XmlNode | undefined, outside?: string) => richText(all(node, 'material', outside), note).text;
  const replies = new Map(all(item, 'itemfeedback').map((one) => [one.attributes.ident, one]));
  const reply = (ident: string) => plain(replies.get(ident)) || undefined;
  const [general, ifRight, ifWrong] = ['general_fb', 'correct_fb', 'general_incorrect_fb'].map(reply);
  const conditions = all(item, 'respcondition');
  const scoring = conditions.filter((one) => all(one, 'setvar').some((score) => Number(textOf(score)) > 0));
  const required = scoring.flatMap((one) => all(one, 'varequal', 'not'));
  const shownBy = (condition: XmlNode | undefined) =>
    joined(
      ...all(condition, 'displayfeedback').map(({ attributes: { linkrefid = '' } }) =>
        linkrefid === 'correct_fb' ? undefined : reply(linkrefid),
      ),
    );
  const lists = all(item, 'response_lid');
  const labelsOf = (list: XmlNode | undefined) =>
    all(list, 'response_label').map((label) => {
      const { ident = '' } = label.attributes;
      const isFor = (test: XmlNode) => lists.length === 1 || test.attributes.respident === list?.attributes.ident;
      const isRight = required.some((test) => textOf(test) === ident && isFor(test));
      return { ident, text: plain(label), isRight, feedback: reply(`${ident}_fb`) };
    });
  // A matching question lists every option under every item.
  const counts = [lists.length, conditions.length, required.length, all(item, 'response_label').length / MAX_ENTRIES];
  if (Math.max(...counts) > MAX_ANSWERS) throw tooManyAnswers();

  function choices(isSingle: boolean) {
    const labels = labelsOf(lists[0]);
    const rightCount = labels.filter(({ isRight }) => isRight).length;
    const answers = labels.map(({ text, isRight, feedback }) => {
      const share = isRight ? 1 / rightCount : -1 / (labels.length - rightCount);
      return {
        text,
        weight: isSingle ? Number(isRight) : share,
        feedback: isRight ? feedback : joined(feedback, ifWrong),
      };
    });
    return choice(answers, isSingle, note);
  }

  function pairs() {
    if (ifWrong) note('The comment for a wrong answer is shown with each item that is matched wrongly.');
    const matched = lists.map((list) => {
      const right = labelsOf(list).find(({ isRight }) => isRight)?.text;
      if (right === undefined) throw new Skip('one of its items has no right answer.');
      const feedback = joined(reply(`${list.attributes.ident?.replace(/^response_/, '')}_fb`), ifWrong);
      return { left: plain(list, 'render_choice'), right, feedback };
    });
    return matching([...matched, ...lists.flatMap(labelsOf).map(({ text }) => ({ left: '', right: text }))]);
  }

  function interval(condition: XmlNode) {
    const numberIn = (...tags: string[]) =>
      tags.flatMap((tag) => all(condition, tag)).map((test) => Number.parseFloat(test.text))[0];
    const [exact, low, high] = [numberIn('varequal'), numberIn('vargte', 'vargt'), numberIn('varlte', 'varlt')];
    const range =
      low !== undefined && high !== undefined ? between(low, high) : { answer: exact ?? Number.NaN, tolerance: 0 };
    return { ...range, weight: 1, feedback: shownBy(condition) };
  }

  function typed(type: string) {
    switch (type) {
      case 'true_false_question': {
        const [yes, no] = ['true', 'false'].map((word) =>
          labelsOf(lists[0]).find(({ text }) => text.toLowerCase() === word),
        );
        if (!yes || !no || yes.isRight === no.isRight) return choices(true);
        const [onYes, onNo] = [yes, no].map(({ isRight, feedback }) => joined(feedback, isRight ? undefined : ifWrong));
        return { type: 'true-false' as const, answer: yes.isRight, feedback: { true: onYes, false: onNo } };
      }
      case 'multiple_choice_question':
        return choices(true);
      case 'multiple_answers_question':
        return choices(false);
      case 'short_answer_question': {
        const commented = conditions.filter((one) => !scoring.includes(one));
        const on = (text: string) => shownBy(commented.find((one) => textOf(first(one, 'varequal')) === text));
        return shortText(
          required
            .map(textOf)
            .filter(Boolean)
            .map((text) => ({ text, weight: 1, feedback: on(text) })),
          ifWrong,
        );
      }
      case 'numerical_question':
        return numeric(scoring.map(interval), ifWrong);
      case 'essay_question':
        return open(general, note);
      case 'matching_question':
        return pairs();
      case 'ordering_question': {
        const texts = required.map((test) => labelsOf(lists[0]).find(({ ident }) => ident === textOf(test))?.text);
        return { type: 'ordering' as const, items: texts.map((text, at) => ({ id: `item-${at + 1}`, text })) };
      }
      case 'multiple_dropdowns_question':
        if (lists.length === 1) return choices(true);
        note('The drop-downs became a matching question, in which each blank offers the options of all.');
        return pairs();
      case 'fill_in_multiple_blanks_question':
        if (lists.length > 1) throw new Skip('a question with several blanks to type in has no equivalent here.');
        return shortText(
          labelsOf(lists[0]).map(({ text, feedback }) => ({ text, weight: 1, feedback })),
          ifWrong,
        );
      default:
        throw new Skip(NO_EQUIVALENT.get(type) ?? `the type "${type.slice(0, 40)}" has no equivalent here.`);
    }
  }

  const fields = typed(metadata(item, 'question_type') || typeByShape(item));
  const wording = richText(all(first(item, 'presentation'), 'material', 'response_lid'), note, true);
  const points = Number.parseFloat(metadata(item, 'points_possible'));
  const explanation = fields.type === 'open' ? undefined : joined(ifRight, general);
  return { ...question(wording, fields, explanation), ...(Number.isFinite(points) && { points }) };
}
