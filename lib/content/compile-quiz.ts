import { type GraderPool, graderPool } from '../hosts/pool/grader-pool.ts';
import type { CompiledQuestion, CompiledQuiz } from '../quiz/paper.ts';
import type { PublicQuestion } from '../quiz/public-question.ts';
import type { Question, QuizDefinition } from '../quiz/schema.ts';
import { highlight } from './highlight.ts';
import { playPredict } from './play-predict.ts';
import type { Parsed, Problem } from './problem.ts';
import type { Quiz } from './quiz-file.ts';

export interface CompileOptions {
  pool?: GraderPool;
  /** Plays only so many variants of each predict question. */
  variants?: number;
}

/** The question with its keys computed, or the field that is at fault and why. */
export async function compileQuestion(question: Question, { pool, variants }: CompileOptions = {}) {
  if (question.type !== 'predict') return question as CompiledQuestion;
  const played = await playPredict(question, pool ?? graderPool(), variants);
  return Array.isArray(played) ? ({ ...question, played } as CompiledQuestion) : played;
}

/** Makes a quiz self-contained, by playing its predict questions. One with no file has its problems at line 1. */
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

/** Colours a question's code on the server, so that no browser has to load a highlighter. */
export async function highlighted(question: PublicQuestion): Promise<PublicQuestion> {
  const listings = question.listings.map(async (one) => ({ ...one, html: await highlight(one.code, one.language) }));
  return { ...question, listings: await Promise.all(listings) };
}
