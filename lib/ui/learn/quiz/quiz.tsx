import { compileQuiz } from '../../../content/compile-quiz.ts';
import type { Course } from '../../../content/course.ts';
import { findLab } from '../../../content/find-lab.ts';
import { renderQuestion } from '../../../content/question-text/render.ts';
import type { Quiz as QuizContent } from '../../../content/quiz-file.ts';
import { publicQuestion } from '../../../quiz/public-question.ts';
import { drawSelfCheck } from '../../../quiz/self-check.ts';
import { Problems } from '../prose/problems.tsx';
import { type LabLink, SelfCheck } from './self-check.tsx';

async function linkToLab(course: Course, id: string): Promise<LabLink | undefined> {
  const lesson = course.lessons.find(({ labIds }) => labIds.includes(id));
  const lab = lesson && (await findLab(course, id))?.value;
  return lab && { href: `${lesson.href}#lab-${id}`, title: lab.outline.title };
}

/** A server component, so that only the public part of each question reaches the browser. */
export async function Quiz({ course, quiz }: { course: Course; quiz: QuizContent }) {
  const { value: compiled, problems } = await compileQuiz(quiz, { variants: 1 });
  if (!compiled) return <Problems what="quiz" course={course} problems={problems} />;
  const questions = compiled.questions.map(async (question) => ({
    ...(await renderQuestion(publicQuestion(drawSelfCheck(question, compiled.shuffleOptions)))),
    ...(question.type === 'lab' && { labLink: await linkToLab(course, question.lab) }),
  }));
  return <SelfCheck course={course.id} quiz={quiz.id} title={quiz.title} questions={await Promise.all(questions)} />;
}
