import { notFound } from 'next/navigation';
import { labsOfferedIn } from '../../../authoring/studio/labs/overview.ts';
import { draftProblems, stagedQuiz } from '../../../authoring/studio/review.ts';
import { type Staged, stage, stageRoot } from '../../../authoring/studio/stage.ts';
import type { Unit } from '../../../authoring/studio/units.ts';
import { figuresOf } from '../../../content/figures-file.ts';
import { compileLesson } from '../../../content/mdx/compile.ts';
import { vendorUrl } from '../../../hosts/node/installation.ts';
import type { Address } from './address.ts';
import { Editor } from './editor.tsx';
import { LessonPreview, QuizPreview } from './preview.tsx';
import { hasDraft } from './unit-view.ts';
import { viewOf } from './view-of.ts';

async function previewOf(address: Address, staged: Staged) {
  const { course, lesson } = staged;
  const quiz = stagedQuiz(staged);
  if (!lesson) return quiz ? <QuizPreview address={address} quiz={quiz} /> : null;
  const { value: compiled } = await compileLesson(lesson.file);
  if (!compiled || (lesson.quiz && !quiz) || !figuresOf(lesson).value) return null;
  return <LessonPreview address={address} course={course} lesson={lesson} compiled={compiled} />;
}

export async function EditorPage({ userId, unit }: { userId: string; unit: Unit }) {
  const view = await viewOf(userId, unit);
  if (unit.isNew && !hasDraft(view)) notFound();
  const staged = await stage(userId, unit, view.files, stageRoot(userId, unit));
  const labs = labsOfferedIn(unit);
  return (
    <Editor
      key={unit.folder}
      unit={view}
      title={staged.lesson?.title ?? stagedQuiz(staged)?.title ?? unit.folder}
      courseTitle={unit.course.title}
      problems={await draftProblems(unit, staged)}
      preview={await previewOf(view, staged)}
      labs={labs}
      editorUrl={vendorUrl('editor')}
    />
  );
}
