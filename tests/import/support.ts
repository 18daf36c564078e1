import { expect } from 'vitest';
import { type Imported, importQuiz } from '@/lib/authoring/import/import-quiz.ts';
import { quizYaml } from '@/lib/authoring/import/quiz-yaml.ts';
import { parseYaml } from '@/lib/content/yaml.ts';
import type { Verdict } from '@/lib/quiz/answer.ts';
import { judge } from '@/lib/quiz/judge.ts';
import { quizSchema } from '@/lib/quiz/schema.ts';
import { rulesOf } from '@/lib/quiz/types/registry.ts';
import { Refusal } from '@/lib/words/refusal.ts';

export const reread = (yaml) => parseYaml('quiz.yaml', yaml, quizSchema);

export const verdictOn = (question, answer, values = {}) =>
  judge(rulesOf(question).draw?.(question, { values }) ?? question, answer) as Verdict;

/** Whatever is read makes YAML that reads back the same, and the rest gets a message. */
export function expectImportedOrRefused(file) {
  let imported: Imported;
  try {
    imported = importQuiz(Buffer.from(file));
  } catch (error) {
    expect(error).toBeInstanceOf(Refusal);
    return;
  }
  const { questions, pools } = imported;
  if (questions.length === 0) return;
  const { value, problems } = reread(quizYaml({ title: 'T', questions, pools }));
  expect(problems).toEqual([]);
  expect(value.questions).toEqual(questions);
}
