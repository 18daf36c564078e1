import { getMDXComponent } from 'mdx-bundler/client';
import type { ReactNode } from 'react';
import type { Staged } from '../../../authoring/studio/stage.ts';
import { compileQuiz } from '../../../content/compile-quiz.ts';
import type { Lesson } from '../../../content/course.ts';
import type { CompiledLesson } from '../../../content/mdx/compile.ts';
import { renderReview } from '../../../content/question-text/render.ts';
import type { Quiz } from '../../../content/quiz-file.ts';
import { IMAGE_ROUTE } from '../../../quiz/images.ts';
import { reviewQuestion } from '../../../quiz/review.ts';
import { drawSelfCheck } from '../../../quiz/self-check.ts';
import { type Show, showReview } from '../../../quiz/shown-texts.ts';
import { counted } from '../../../words/counted.ts';
import { Card, Muted, Stack } from '../../kit/page.tsx';
import { ErrorLine } from '../../kit/status.tsx';
import { lessonComponents } from '../../learn/lesson/lesson-components.tsx';
import { LessonHeader } from '../../learn/lesson/lesson-header.tsx';
import { LessonImage } from '../../learn/lesson/placed.tsx';
import prose from '../../learn/prose/prose.module.css';
import { QuestionBody } from '../../learn/quiz/question-body.tsx';
import { ReviewedAnswer } from '../../learn/quiz/reviewed-answer.tsx';
import { type Address, routeOf } from './address.ts';

const draftImage = (address: Address, path: string) =>
  `/api/${routeOf(address, 'images')}&path=${encodeURIComponent(path)}`;

/** A draft's images are in no course yet, so they come from the studio. */
const withDraftImages =
  (address: Address, { images }: Quiz): Show =>
  (text) => {
    if (typeof text === 'string') return text;
    const moved = (html: string, [name, { path }]: [string, { path: string }]) =>
      html.replaceAll(`src="${IMAGE_ROUTE}${name}"`, () => `src="${draftImage(address, path)}"`);
    return { ...text, html: [...images].reduce(moved, text.html) };
  };

/** Every question with its key, which is what an author needs to see. */
export async function QuizPreview({ address, quiz }: { address: Address; quiz: Quiz }) {
  const { value: compiled, problems } = await compileQuiz(quiz, { variants: 1 });
  const cards = (compiled?.questions ?? []).map(async (question, index) => {
    const rendered = await renderReview(reviewQuestion(drawSelfCheck(question, false), undefined));
    const review = showReview(rendered, withDraftImages(address, quiz));
    return (
      <Card key={question.id} data-question>
        <Muted>
          Question {index + 1} · {counted(question.points, 'point')}
        </Muted>
        <QuestionBody question={review.question} />
        <ReviewedAnswer review={review} isKeyOnly />
      </Card>
    );
  });
  return (
    <section className={prose.flow}>
      <h2>{quiz.title}</h2>
      <Stack>
        <Muted>Shown here with its keys, which students do not see.</Muted>
        <ErrorLine error={problems[0]?.message} />
        {await Promise.all(cards)}
      </Stack>
    </section>
  );
}

type StepProps = { index: string; children: ReactNode };

const Unmarked = ({ children }: StepProps) => children;

/** The preview is one page, which shows where each step starts. */
const MarkedStep = ({ index, children }: StepProps) => (
  <>
    {index !== '0' && <p className={`eyebrow ${prose.stepMark}`}>Step {Number(index) + 1}</p>}
    {children}
  </>
);

interface LessonPreviewProps extends Pick<Staged, 'course'> {
  address: Address;
  lesson: Lesson;
  compiled: CompiledLesson;
}

export function LessonPreview({ address, course, lesson, compiled: { code, references } }: LessonPreviewProps) {
  const Content = getMDXComponent(code);
  const quiz = lesson.quiz?.value && <QuizPreview address={address} quiz={lesson.quiz.value} />;
  const components = {
    ...lessonComponents({ course, lesson, references }),
    Step: lesson.reference ? Unmarked : MarkedStep,
    Quiz: () => quiz,
    img: ({ src, ...image }: { src: string; alt: string }) => <LessonImage {...image} src={draftImage(address, src)} />,
  };
  return (
    <>
      <LessonHeader course={course} lesson={lesson} />
      <div data-prose className={`${prose.prose} ${prose.flow}`}>
        <Content components={components} />
        {!references.some(({ kind }) => kind === 'quiz') && quiz}
      </div>
    </>
  );
}
