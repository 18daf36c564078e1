// Puts a new lab into its lesson or test: into the published text, and into the author's draft of it.
import { stringify } from 'yaml';
import { ASSESSMENTS_FOLDER, type Course } from '../../../content/course.ts';
import { slugOf, uniqueId } from '../../../quiz/ids.ts';
import { Refusal } from '../../../words/refusal.ts';
import { loadDraft, published, saveDraft, type WorkingFile } from '../drafts.ts';
import { entriesOf } from '../overview.ts';
import { withQuestion } from '../source-text.ts';
import { type Unit, unitAt } from '../units.ts';

/** A lesson or test that the author can see, or the title of a test to make. */
export type Destination = { home: string } | { newTest: string };

export interface Placing {
  unit: Unit;
  file: WorkingFile;
  /** What to publish with the lab. Absent if the lesson or test is not published, or shows the lab already. */
  text?: string;
}

function withLab(unit: Unit, text: string, id: string): string {
  if (unit.kind === 'lesson') {
    const isShown = new RegExp(`<Lab\\s+id=["']${id}["']`).test(text);
    return isShown ? text : `${text.trimEnd()}\n\n<Lab id="${id}" />\n`;
  }
  const isAsked = new RegExp(`\\blab: *["']?${id}(?![\\w-])`).test(text);
  return isAsked
    ? text
    : withQuestion(text, `type: lab\nprompt: Solve this lab.\n${stringify({ lab: id }).trim()}`).text;
}

export async function planPlacing(userId: string, course: Course, id: string, to: Destination): Promise<Placing> {
  const { lessons, assessments } = await entriesOf(userId, course);
  if ('newTest' in to) {
    // A lesson's quiz has the lesson's id, and no two quizzes may share one.
    const taken = [
      ...assessments.map(({ folder }) => folder.split('/')[1] ?? ''),
      ...course.lessons.map((one) => one.id),
    ];
    const unit = unitAt(course, `${ASSESSMENTS_FOLDER}/${uniqueId(slugOf(to.newTest, 'test'), new Set(taken))}`);
    const text = withLab(unit, stringify({ title: to.newTest }, { lineWidth: 0 }), id);
    return { unit, file: await loadDraft(userId, unit, 'quiz.yaml'), text };
  }
  if (![...lessons, ...assessments].some(({ folder }) => folder === to.home))
    throw new Refusal(404, 'That lesson or test is no longer there. Choose another.');
  const unit = unitAt(course, to.home);
  const file = await loadDraft(userId, unit, unit.kind === 'lesson' ? 'lesson.mdx' : 'quiz.yaml');
  const text = withLab(unit, file.published.text, id);
  return { unit, file, text: file.published.hash === '' || text === file.published.text ? undefined : text };
}

/** Without this, publishing the draft would take the lab out again, or be refused for a change that the author made. */
export async function placeInDraft(userId: string, { unit, file: before }: Placing, id: string): Promise<void> {
  for (let isSaved = false; !isSaved; ) {
    const { name, text, base, revision } = await loadDraft(userId, unit, before.name);
    if (revision === 0) return;
    const follows = base === before.published.hash ? published(unit, name).hash : base;
    isSaved = (await saveDraft(userId, unit, { name, text: withLab(unit, text, id), base: follows, revision })).saved;
  }
}
