import { ASSESSMENTS_FOLDER, type Course } from '../../content/course.ts';
import { Refusal } from '../../words/refusal.ts';
import { lessonText, type Named, quizText } from '../scaffold/templates.ts';
import { saveDraft, workingFiles } from './drafts.ts';
import { unitAt } from './units.ts';

/** Starts a lesson or an assessment as a draft, and resolves to its folder. */
export async function createUnit(userId: string, course: Course, kind: 'lesson' | 'assessment', names: Named) {
  const unit = unitAt(course, kind === 'lesson' ? names.id : `${ASSESSMENTS_FOLDER}/${names.id}`);
  const hasText = (await workingFiles(userId, unit)).some(({ text, revision }) => text !== '' || revision > 0);
  const taken = new Refusal(409, `The id "${names.id}" is already used in this course.`);
  if (!unit.isNew || hasText || (kind === 'lesson' && course.lessons.some(({ id }) => id === names.id))) throw taken;
  const [name, text] = kind === 'lesson' ? ['lesson.mdx', lessonText(names)] : ['quiz.yaml', quizText(names.title)];
  if (!(await saveDraft(userId, unit, { name, text, base: '', revision: 0 })).saved) throw taken;
  return unit.folder;
}
