// The quizzes and question banks of a Canvas export.

import { slugOf, uniqueId } from '../../quiz/ids.ts';
import { Refusal } from '../../words/refusal.ts';
import type { Collector } from './collector.ts';
import { MAX_UNPACKED_BYTES } from './limits.ts';
import { readItem } from './qti-item.ts';
import { all, first, metadata, parseXml, textOf, type XmlNode } from './xml.ts';

export interface XmlFile {
  /** Within an archive. */
  file?: string;
  xml: string;
}

export type FindInArchive = (address: string, from?: string) => Uint8Array | undefined;

type Part = { file?: string; node: XmlNode };

function partsOf(files: XmlFile[]): Part[] {
  const parts = new Map<unknown, Part>();
  // A course export holds each quiz twice, and the `.qti` one has all of its questions.
  const rank = ({ file }: XmlFile) => Number(file?.endsWith('.qti') ?? false);
  for (const { file, xml } of files.toSorted((a, b) => rank(a) - rank(b))) {
    if (!/<(\w+:)?questestinterop[\s>]/.test(xml)) continue;
    if (!/<\/(\w+:)?questestinterop\s*>/.test(xml))
      throw new Refusal(`${file ?? 'The file'} is cut short. Export it again.`);
    const root = first(parseXml(xml), 'questestinterop');
    const named = [...all(root, 'assessment'), ...all(root, 'objectbank')];
    for (const node of named.length > 0 || !root ? named : [root]) {
      const key = node.attributes.ident ?? node;
      if (!parts.has(key) || first(node, 'item')) parts.set(key, { file, node });
    }
  }
  if (parts.size > 0) return [...parts.values()];
  const isNewer = files.some(({ xml }) => /<(assessmentItem|qti-assessment-item)\b/.test(xml));
  throw new Refusal(
    `This ${isNewer ? 'is QTI 2 or 3' : 'holds no QTI quiz'}. Warren reads QTI 1.2, which Canvas exports under Settings, Export Course Content, Quiz.`,
  );
}

const placeOf = ({ file, node }: Part) => ({ file, line: node.line });
const itemsIn = ({ file, node }: Part): Part[] => all(node, 'item').map((item) => ({ file, node: item }));
const titleOf = ({ node }: Part) => node.attributes.title ?? metadata(node, 'bank_title');

function quizzesCalled(title: string, quizzes: Part[]): Part[] {
  const chosen = quizzes.filter((quiz) => titleOf(quiz).toLowerCase() === title.toLowerCase());
  if (chosen.length > 0) return chosen;
  const titles = quizzes.map((quiz) => `"${titleOf(quiz)}"`).join(', ');
  throw new Refusal(`No quiz is called "${title}". There are: ${titles}.`);
}

class ExportReader {
  private readonly poolIds = new Set<string>();
  /** Canvas files a copy of a quiz's question in a bank. */
  private readonly seen = new Set<string | undefined>();
  /** A bank is read again for each group that draws from it. */
  private drawnCharacters = 0;

  constructor(
    private readonly banks: Part[],
    private readonly into: Collector,
    private readonly find?: FindInArchive,
  ) {}

  readSection({ file, node }: Part): void {
    for (const child of node.children) {
      const part = { file, node: child };
      const selection = child.children.find(({ tag }) => tag === 'selection_ordering');
      if (child.tag === 'item') this.add(part);
      else if (child.tag === 'itemref' || child.tag === 'bankentry_item') {
        this.into.note(placeOf(part), 'Left out: this only points at a question in a bank.', true);
      } else if (selection && first(selection, 'selection_number')) this.readGroup(part, selection);
      else if (child.tag === 'section') this.readSection(part);
    }
  }

  /** The questions that no quiz has used. */
  readRestOfBanks(): void {
    for (const bank of this.banks) {
      const category = titleOf(bank).slice(0, 200).trim() || undefined;
      for (const item of itemsIn(bank))
        if (!this.seen.has(item.node.attributes.ident ?? 'none')) this.add(item, { category });
    }
  }

  private add(item: Part, fields = {}) {
    const { node } = item;
    this.seen.add(node.attributes.ident).add(metadata(node, 'assessment_question_identifierref'));
    return this.into.add(placeOf(item), node.attributes.title ?? '', (note) => ({
      ...readItem(
        node,
        this.into.contextOf(note, (address) => this.find?.(address, item.file)),
      ),
      ...fields,
    }));
  }

  private readGroup(group: Part, selection: XmlNode): void {
    const { into } = this;
    const name = group.node.attributes.title || 'group';
    const bankId = textOf(first(selection, 'sourcebank_ref'));
    const source = bankId ? this.banks.find((bank) => bank.node.attributes.ident === bankId) : group;
    if (!source) {
      const message = `Left out: "${name}" draws from a question bank that is not in this export. Export the whole course.`;
      into.note(placeOf(group), message, true);
      return;
    }
    this.drawnCharacters += source.node.length;
    if (this.drawnCharacters > MAX_UNPACKED_BYTES) {
      throw new Refusal(
        `The groups draw on over ${MAX_UNPACKED_BYTES / 1e6} MB of questions. Export fewer quizzes at a time.`,
      );
    }
    const pool = uniqueId(slugOf(name, 'pool'), this.poolIds);
    const each = Number.parseFloat(textOf(first(selection, 'points_per_item')));
    const { length } = itemsIn(source).flatMap((item) => this.add(item, { pool, points: each >= 0 ? each : 1 }) ?? []);
    const wanted = Number.parseInt(textOf(first(selection, 'selection_number')), 10);
    const draw = wanted > 0 ? Math.min(wanted, length) : length;
    if (draw !== wanted) {
      into.note(placeOf(group), `"${name}" now draws ${draw}, which is all of its questions that were carried over.`);
    }
    if (draw > 0) into.pools.push({ id: pool, draw });
  }
}

/** Reads everything, or only the quiz with the title `only`. */
export function readQti(files: XmlFile[], into: Collector, only?: string, find?: FindInArchive): void {
  const parts = partsOf(files);
  const banks = parts.filter(({ node }) => node.tag === 'objectbank');
  const quizzes = parts.filter(({ node }) => node.tag !== 'objectbank');
  const chosen = only === undefined ? quizzes : quizzesCalled(only, quizzes);
  const reader = new ExportReader(banks, into, find);
  for (const [index, quiz] of chosen.entries()) {
    if (index > 0) {
      into.note(placeOf(quiz), `"${titleOf(quiz)}" is another quiz. Its questions follow those of the one before.`);
    }
    if (metadata(quiz.node, 'qmd_timelimit')) {
      into.note(placeOf(quiz), 'The time limit is not kept. Set it when you assign the quiz.');
    }
    reader.readSection(quiz);
  }
  if (only === undefined) reader.readRestOfBanks();
  into.title = [...chosen, ...banks].map(titleOf)[0] || undefined;
}
