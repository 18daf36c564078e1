import { bakeQuiz, highlighted } from '../../content/bake-quiz.ts';
import { findCourse } from '../../content/catalog.ts';
import type { Quiz as QuizContent } from '../../content/quiz-file.ts';
import { publicQuestion } from '../../quiz/public-question.ts';
import { drawSelfCheck } from '../../quiz/self-check.ts';
import { Problems } from '../lesson/problems.tsx';
import { SelfCheck } from './self-check.tsx';

function labHref(course: string, lab: string): string | undefined {
  const lesson = findCourse(course)?.lessons.find(({ labIds }) => labIds.includes(lab));
  return lesson && `${lesson.href}#lab-${lab}`;
}

/** A server component, so that only the public part of each question reaches the browser. */
export async function Quiz({ course, quiz }: { course: string; quiz: QuizContent }) {
  const { value: baked, problems } = await bakeQuiz(quiz, { variants: 1 });
  if (!baked) {
    const place = findCourse(course);
    return place && <Problems what="quiz" course={place} problems={problems} />;
  }
  const questions = baked.questions.map(async (question) => ({
    ...(await highlighted(publicQuestion(drawSelfCheck(question, baked.shuffleOptions)))),
    ...(question.type === 'lab' && { labHref: labHref(course, question.lab) }),
  }));
  return <SelfCheck course={course} quiz={quiz.id} title={quiz.title} questions={await Promise.all(questions)} />;
}
