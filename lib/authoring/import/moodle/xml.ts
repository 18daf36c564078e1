// Moodle XML: a question bank's categories and questions, with their points and images.
import { Refusal } from '../../../words/refusal.ts';
import { choice, matching, open, question, type Typed, withReplies } from '../build.ts';
import { type Collector, type Fields, Skip } from '../collector.ts';
import { fromPlain } from '../markdown.ts';
import { all, first, parseXml } from '../xml.ts';
import { inOrder, numerical, shortAnswer } from './answers.ts';
import { cloze, missingWords } from './blanks.ts';
import { calculated } from './calculated.ts';
import { childOf, childrenOf, MoodleQuestion, valueIn } from './question.ts';
import { categoryIn } from './text.ts';

const NO_EQUIVALENT = new Map([
  ['description', 'this is only text, not a question.'],
  ['calculatedmulti', 'a calculated question can be carried over only if its answer is typed.'],
  ['ddimageortext', 'dragging onto an image has no equivalent here.'],
  ['ddmarker', 'dragging markers has no equivalent here.'],
  ['random', 'this only draws from a category. A pool does that here.'],
  ['randomsamatch', 'this only draws from a category’s short answers.'],
]);

const fixedIf = (source: MoodleQuestion) => source.flag('shuffleanswers') === false && { shuffle: false };

function multichoice(source: MoodleQuestion): Typed {
  const options = source.answers().map((one) => ({ ...one, text: source.text(one.node) }));
  return { ...choice(options, source.flag('single') ?? true, source.note), ...fixedIf(source) };
}

function trueOrFalse(source: MoodleQuestion): Typed {
  const answers = source.answers();
  // Old exports have the words in the site's language, with true first.
  const [yes, no] = answers[0]?.text.toLowerCase() === 'false' ? answers.toReversed() : answers;
  if (!yes || !no || yes.weight === no.weight) throw new Skip('no answer is marked as right.');
  return { type: 'true-false', answer: yes.weight > no.weight, feedback: { true: yes.feedback, false: no.feedback } };
}

function unitOf(source: MoodleQuestion): string | undefined {
  const [unit, ...others] = all(childOf(source.node, 'units'), 'unit_name').map(valueIn);
  if (others.length > 0)
    source.note(`Only the unit ${unit} is kept. An answer in ${others.join(' or ')} is not understood.`);
  if (unit && Number(source.value('unitgradingtype')) > 0) source.note('The unit is shown, and is no longer marked.');
  return unit || undefined;
}

function number(source: MoodleQuestion): Typed {
  const answers = source
    .answers()
    .map(({ node, ...one }) => ({ ...one, tolerance: valueIn(childOf(node, 'tolerance')) }));
  return { ...numerical(answers, source.note), unit: unitOf(source) };
}

function pairs(source: MoodleQuestion): Typed {
  const listed = source.entries('subquestion').map((node) => ({
    left: source.text(node),
    right: fromPlain(valueIn(childOf(node, 'answer')), source.note),
  }));
  return matching(listed, source.note);
}

function essay(source: MoodleQuestion): Typed {
  const { note } = source;
  if (source.value('responseformat') === 'noinline') throw new Skip('a file upload has no equivalent here.');
  if (Number(source.value('attachments')) !== 0) note('Students cannot attach files here.');
  if (source.value('graderinfo'))
    note('The information for graders is not kept, since students see a worked solution.');
  if (source.value('responsetemplate')) note('The response template is not kept.');
  if (source.value('minwordlimit') || source.value('maxwordlimit')) note('The word limits are not kept.');
  return open(source.textIn('generalfeedback'), note);
}

function order(source: MoodleQuestion): Typed {
  const items = source
    .answers()
    .toSorted((a, b) => a.weight - b.weight)
    .map(({ node }) => source.text(node));
  return inOrder(items, `${source.value('selecttype')} ${source.value('gradingtype')}`, source.note);
}

const worded = (read: (source: MoodleQuestion) => Typed) => (source: MoodleQuestion) =>
  question(
    source.textIn('questiontext') ?? '',
    withReplies(read(source), source.replies(), source.note),
    source.textIn('generalfeedback'),
  );

const READERS = new Map<string, (source: MoodleQuestion) => Fields>([
  ['multichoice', worded(multichoice)],
  ['truefalse', worded(trueOrFalse)],
  [
    'shortanswer',
    worded((source) => ({ ...shortAnswer(source.answers(), source.note), caseSensitive: source.flag('usecase') })),
  ],
  ['numerical', worded(number)],
  ['matching', worded(pairs)],
  ['essay', worded(essay)],
  ['ordering', worded(order)],
  ['gapselect', (source) => missingWords(source, 'selectoption')],
  ['ddwtos', (source) => missingWords(source, 'dragbox')],
  ['cloze', cloze],
  ['calculated', (source) => calculated(source, unitOf(source))],
  ['calculatedsimple', (source) => calculated(source, unitOf(source))],
]);

function readQuestion(source: MoodleQuestion, type: string): Fields {
  const read = READERS.get(type);
  if (!read) throw new Skip(NO_EQUIVALENT.get(type) ?? `the type "${type.slice(0, 40)}" has no equivalent here.`);
  if (childOf(source.node, 'hint')) source.note('Hints, and the penalty for another try, are not kept.');
  if (childOf(source.node, 'tags')) source.note('Tags are not kept.');
  const grade = source.value('defaultgrade');
  return { ...(grade && { points: Number(grade.replace(',', '.')) }), ...read(source) };
}

export function readMoodleXml(xml: string, into: Collector): void {
  if (!/<\/quiz\s*>/.test(xml)) throw new Refusal('The file is cut short. Export it again.');
  for (const node of childrenOf(first(parseXml(xml), 'quiz'), 'question')) {
    const { type = '' } = node.attributes;
    if (type === 'category') into.category = categoryIn(valueIn(childOf(node, 'category')));
    else {
      into.add({ line: node.line }, valueIn(childOf(node, 'name')), (note) =>
        readQuestion(new MoodleQuestion(node, note, (find) => into.contextOf(note, find)), type),
      );
    }
  }
}
