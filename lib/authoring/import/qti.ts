// The quizzes and question banks of a Canvas export.
import { InputError } from '../../hosts/node/input-error.ts';
import { claimId, slugOf } from '../../quiz/ids.ts';
import type { Collector } from './collector.ts';
import { readItem } from './qti-item.ts';
import { all, first, metadata, parseXml, textOf, type XmlNode } from './xml.ts';

export interface XmlFile {
  /** Within an archive. */
  file?: string;
  xml: string;
}

type Part = { file?: string; node: XmlNode };

function partsOf(files: XmlFile[]): Part[] {
  const parts = new Map<unknown, Part>();
  // A course export holds each quiz twice, and the `.qti` one has all of its questions.
  const rank = ({ file }: XmlFile) => Number(file?.endsWith('.qti') ?? false);
  for (const { file, xml } of files.toSorted((a, b) => rank(a) - rank(b))) {
    if (!/<(\w+:)?questestinterop[\s>]/.test(xml)) continue;
    if (!/<\/(\w+:)?questestinterop\s*>/.test(xml))
      throw new InputError(`${file ?? 'The file'} is cut short. Export it again.`);
    const root = first(parseXml(xml), 'questestinterop');
    const named = [...all(root, 'assessment'), ...all(root, 'objectbank')];
    for (const node of named.length > 0 || !root ? named : [root]) {
      const key = node.attributes.ident ?? node;
      if (!parts.has(key) || first(node, 'item')) parts.set(key, { file, node });
    }
  }
  if (parts.size > 0) return [...parts.values()];
  const isNewer = files.some(({ xml }) => /<(assessmentItem|qti-assessment-item)\b/.test(xml));
  throw new InputError(
    `This ${isNewer ? 'is QTI 2 or 3' : 'holds no QTI quiz'}. Warren reads QTI 1.2, which Canvas exports under Settings, Export Course Content, Quiz.`,
  );
}

const titleOf = ({ node }: Part) => node.attributes.title ?? metadata(node, 'bank_title');

/** Reads everything, or only the quiz with the title `only`. */
export function readQti(files: XmlFile[], into: Collector, only?: string): void {
  const parts = partsOf(files);
  const banks = parts.filter(({ node }) => node.tag === 'objectbank');
  const quizzes = parts.filter((part) => !banks.includes(part));
  const chosen =
    only === undefined ? quizzes : quizzes.filter((quiz) => titleOf(quiz).toLowerCase() === only.toLowerCase());
  const titles = quizzes.map((quiz) => `"${titleOf(quiz)}"`).join(', ');
  if (only !== undefined && chosen.length === 0)
    throw new InputError(`No quiz is called "${only}". There are: ${titles}.`);
  const poolIds = new Set<string>();
  /** Canvas files a copy of a quiz's question in a bank. */
  const seen = new Set<string | undefined>();

  function add(file: string | undefined, item: XmlNode, fields = {}) {
    seen.add(item.attributes.ident).add(metadata(item, 'assessment_question_identifierref'));
    const place = { file, line: item.line };
    return into.add(place, item.attributes.title ?? '', (note) => ({ ...readItem(item, note), ...fields })) ?? [];
  }

  function readGroup({ file, node }: Part, selection: XmlNode): void {
    const place = { file, line: node.line };
    const name = node.attributes.title || 'group';
    const bankId = textOf(first(selection, 'sourcebank_ref'));
    const source = bankId ? banks.find((bank) => bank.node.attributes.ident === bankId) : { file, node };
    if (!source) {
      into.note(
        place,
        `Left out: "${name}" draws from a question bank that is not in this export. Export the whole course.`,
        true,
      );
      return;
    }
    const pool = claimId(slugOf(name, 'pool'), poolIds);
    const each = Number.parseFloat(textOf(first(selection, 'points_per_item')));
    const { length } = all(source.node, 'item').flatMap((item) =>
      add(source.file, item, { pool, points: each >= 0 ? each : 1 }),
    );
    const wanted = Number.parseInt(textOf(first(selection, 'selection_number')), 10);
    const draw = wanted > 0 ? Math.min(wanted, length) : length;
    if (draw !== wanted)
      into.note(place, `"${name}" now draws ${draw}, which is all of its questions that were carried over.`);
    if (draw > 0) into.pools.push({ id: pool, draw });
  }

  function readSection({ file, node }: Part): void {
    for (const child of node.children) {
      const selection = child.children.find(({ tag }) => tag === 'selection_ordering');
      if (child.tag === 'item') add(file, child);
      else if (child.tag === 'itemref' || child.tag === 'bankentry_item') {
        into.note({ file, line: child.line }, 'Left out: this only points at a question in a bank.', true);
      } else if (selection && first(selection, 'selection_number')) readGroup({ file, node: child }, selection);
      else if (child.tag === 'section') readSection({ file, node: child });
    }
  }

  for (const [index, quiz] of chosen.entries()) {
    const place = { file: quiz.file, line: quiz.node.line };
    if (index > 0)
      into.note(place, `"${titleOf(quiz)}" is another quiz. Its questions follow those of the one before.`);
    if (metadata(quiz.node, 'qmd_timelimit'))
      into.note(place, 'The time limit is not kept. Set it when you assign the quiz.');
    readSection(quiz);
  }
  for (const { file, node } of only === undefined ? banks : []) {
    for (const item of all(node, 'item')) if (!seen.has(item.attributes.ident ?? 'none')) add(file, item);
  }
  into.title = [...chosen, ...banks].map(titleOf)[0] || undefined;
}
