import { getMDXComponent } from 'mdx-bundler/client';
import type { Staged } from '../../../authoring/studio/stage.ts';
import { compileQuiz, highlighted } from '../../../content/compile-quiz.ts';
import type { Lesson } from '../../../content/course.ts';
import type { CompiledLesson } from '../../../content/mdx/compile.ts';
import type { Quiz } from '../../../content/quiz-file.ts';
import { reviewQuestion } from '../../../quiz/review.ts';
import { drawSelfCheck } from '../../../quiz/self-check.ts';
import { counted } from '../../../words/counted.ts';
import { Card, Muted, Stack } from '../../kit/page.tsx';
import { ErrorLine } from '../../kit/status.tsx';
import { LessonHeader } from '../../learn/lesson/lesson-header.tsx';
import { mdxComponents } from '../../learn/lesson/mdx-components.tsx';
import { Figure } from '../../learn/lesson/placed.tsx';
import prose from '../../learn/prose/prose.module.css';
import { QuestionBody } from '../../learn/quiz/question-body.tsx';
import { ReviewedAnswer } from '../../learn/quiz/reviewed-answer.tsx';
import { type Address, routeOf } from './address.ts';

/** Every question with its key, which is what an author needs to see. */
export async function QuizPreview({ quiz }: { quiz: Quiz }) {
  const { value: compiled, problems } = await compileQuiz(quiz, { variants: 1 });
  const cards = (compiled?.questions ?? []).map(async (question, index) => {
    const review = reviewQuestion(drawSelfCheck(question, false), undefined);
    return (
      <Card key={question.id} data-question>
        <Muted>
          Question {index + 1} · {counted(question.points, 'point')}
        </Muted>
        <QuestionBody question={await highlighted(review.question)} />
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

interface LessonPreviewProps extends Pick<Staged, 'course'> {
  address: Address;
  lesson: Lesson;
  compiled: CompiledLesson;
}

export function LessonPreview({ address, course, lesson, compiled: { code, references } }: LessonPreviewProps) {
  const Content = getMDXComponent(code);
  const quiz = lesson.quiz?.value && <QuizPreview quiz={lesson.quiz.value} />;
  const components = {
    ...mdxComponents({ course, lesson, references }),
    Quiz: () => quiz,
    img: ({ src, ...image }: { src: string; alt: string }) => (
      <Figure {...image} src={`/api/${routeOf(address, 'images')}&path=${encodeURIComponent(src)}`} />
    ),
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
