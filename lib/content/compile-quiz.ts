import { type GraderPool, graderPool } from '../hosts/pool/grader-pool.ts';
import { OVER_LIMIT } from '../hosts/pool/job-thread.ts';
import { type CompiledQuestion, type CompiledQuiz, drawExample } from '../quiz/paper.ts';
import type { Question, QuizDefinition } from '../quiz/schema.ts';
import type { Fault } from '../quiz/types/question-type.ts';
import { type VariantOptions, variantsOf } from '../quiz/variants.ts';
import { playPredict } from './play-predict.ts';
import type { Parsed, Problem } from './problem.ts';
import { textFault } from './question-text/render.ts';
import type { Quiz } from './quiz-file.ts';
import { contentThread, READING_LIMIT } from './threads/threads.ts';

export interface CompileOptions extends VariantOptions {
  pool?: GraderPool;
}

const TOO_MUCH: Fault = {
  field: 'parameters',
  message: 'Its values take too long to try. Give it fewer parameters or expected mistakes.',
};

/** Trying every value takes a tenth of a second or more for each question, which no other request may wait for. */
async function checkedVariants(question: Question, { variants, triesAll }: VariantOptions) {
  if (!triesAll || !('parameters' in question)) return variantsOf(question, { variants });
  const tried = await contentThread('drafts').run('tryVariants', [question, variants], READING_LIMIT);
  return tried === OVER_LIMIT ? TOO_MUCH : tried;
}

/** The question with its keys computed, or the field that is at fault and why. */
export async function compileQuestion(
  question: Question,
  options: CompileOptions = {},
): Promise<CompiledQuestion | Fault> {
  const { pool, variants } = options;
  const played =
    question.type === 'predict'
      ? await playPredict(question, pool ?? graderPool(), variants)
      : await checkedVariants(question, options);
  if (played && !Array.isArray(played)) return played;
  const compiled = played ? { ...question, played } : question;
  // Only a lesson asks for fewer variants, and it is better shown with a broken formula than not at all.
  return (variants === undefined && (await textFault(drawExample(compiled)))) || compiled;
}

/** Makes a quiz self-contained, by working out its variants. One with no file has its problems at line 1. */
export async function compileQuiz(
  quiz: QuizDefinition | Quiz,
  options?: CompileOptions,
): Promise<Parsed<CompiledQuiz>> {
  const { title, shuffleQuestions, shuffleOptions = true, pools } = quiz;
  const { file, lineOf } = 'file' in quiz ? quiz : { file: '', lineOf: () => 1 };
  const questions: CompiledQuestion[] = [];
  const problems: Problem[] = [];
  for (const [index, question] of quiz.questions.entries()) {
    const compiled = await compileQuestion(question, options);
    if ('type' in compiled) questions.push(compiled);
    else {
      const line = lineOf('questions', index, compiled.field);
      problems.push({ file, line, message: `The question "${question.id}" cannot be asked. ${compiled.message}` });
    }
  }
  return problems.length > 0
    ? { problems }
    : { value: { title, shuffleQuestions, shuffleOptions, pools, questions }, problems };
}
