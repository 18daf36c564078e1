import { getMDXComponent } from 'mdx-bundler/client';
import type { Course, Lesson } from '../../../content/course.ts';
import { type CompiledLesson, compileLesson } from '../../../content/mdx/compile.ts';
import { Note } from '../../kit/status.tsx';
import { courseView, lessonsOf } from '../course/course-view.ts';
import { TestOffer } from '../course/study-links.tsx';
import { Problems } from '../prose/problems.tsx';
import prose from '../prose/prose.module.css';
import { Completion } from './completion.tsx';
import styles from './lesson.module.css';
import { lessonComponents } from './lesson-components.tsx';
import { LessonHeader } from './lesson-header.tsx';
import { Neighbours } from './neighbours.tsx';
import type { Heading } from './outline.tsx';
import { PlacedQuiz } from './placed.tsx';
import { ContentsBar, Sidebar } from './sidebar.tsx';
import { Step, StepBar, SteppedLesson } from './steps/steps.tsx';
import { placesQuiz, stepsOf } from './steps/steps-of.ts';

function headingsOf(lesson: Lesson, compiled: CompiledLesson): Heading[] {
  const sections = placesQuiz(compiled)
    ? compiled.sections
    : [...compiled.sections, { id: 'quiz', title: '', depth: 2 }];
  return sections
    .map(({ id, title, depth }) => ({ id, depth, title: id === 'quiz' ? (lesson.quiz?.value?.title ?? '') : title }))
    .filter(({ title, depth }) => title && depth <= 3);
}

function Body({ course, lesson, compiled }: { course: Course; lesson: Lesson; compiled: CompiledLesson }) {
  const Content = getMDXComponent(compiled.code);
  const place = { course, lesson, references: compiled.references };
  return (
    <>
      <Content components={{ ...lessonComponents(place), Step }} />
      {lesson.quiz && !placesQuiz(compiled) && (
        <Step index={String(compiled.steps.length)}>
          <PlacedQuiz place={place} />
        </Step>
      )}
    </>
  );
}

interface LessonPageProps {
  course: Course;
  lesson: Lesson;
  /** The course without the lessons that the reader's class hides. */
  shown: Course;
  wantsOnePage: boolean;
}

export async function LessonPage({ course, lesson, shown, wantsOnePage }: LessonPageProps) {
  const { value: compiled, problems } = await compileLesson(lesson.file);
  const view = courseView(shown);
  const path = `${course.id}/${lesson.id}`;
  const current = lessonsOf(view).find((each) => each.path === path);
  const ended = view.modules.find(({ lessons }) => lessons.findLast(({ isReference }) => !isReference) === current);
  const contents = {
    course: view,
    current: path,
    headings: compiled ? headingsOf(lesson, compiled) : [],
  };
  const steps = compiled ? await stepsOf(course, lesson, compiled) : [];
  return (
    <SteppedLesson key={path} className={styles.layout} lesson={path} steps={steps} wantsOnePage={wantsOnePage}>
      <ContentsBar {...contents} />
      <main id="main" tabIndex={-1} className={styles.main}>
        <LessonHeader course={course} lesson={lesson} />
        {lesson.status !== 'published' && (
          <div className={styles.notice}>
            <Note tone="warn">This lesson is {lesson.status}, so students cannot read it.</Note>
          </div>
        )}
        <StepBar />
        {compiled ? (
          <div className={styles.body}>
            <Body course={course} lesson={lesson} compiled={compiled} />
          </div>
        ) : (
          <div className={`${prose.prose} ${prose.flow}`}>
            <Problems what="lesson" course={course} problems={problems} />
          </div>
        )}
        <footer data-last-step-only className={styles.footer}>
          {compiled && current && !lesson.reference && <Completion lesson={current} />}
          {ended?.test && <TestOffer course={view} test={ended.test} module={ended.title} />}
          <Neighbours course={view} current={path} />
        </footer>
      </main>
      <Sidebar {...contents} />
    </SteppedLesson>
  );
}
