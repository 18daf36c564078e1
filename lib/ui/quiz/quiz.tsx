import type { Quiz as QuizContent } from '../../content/quiz-file.ts';
import { publicQuestion } from '../../quiz/public-question.ts';
import { CodeBlock } from '../lesson/code-block.tsx';
import { SelfCheck } from './self-check.tsx';

/** A server component, so that only the public part of each question reaches the browser. */
export function Quiz({ course, quiz }: { course: string; quiz: QuizContent }) {
  const questions = quiz.questions.map((question) => ({
    ...publicQuestion(question),
    code: question.code && <CodeBlock code={question.code.trimEnd()} language={question.language} />,
  }));
  return <SelfCheck course={course} quiz={quiz.id} title={quiz.title} questions={questions} />;
}
