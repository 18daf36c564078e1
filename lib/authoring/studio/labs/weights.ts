// A test gives weights to a lab's goals by their ids, so a change to the lab can leave the test impossible to assign.
import { allQuizzes } from '../../../content/assessments.ts';
import { Refusal } from '../../../words/refusal.ts';
import { goalsOf } from '../../check-quiz.ts';
import type { LabPlace } from './folders.ts';
import type { LabFiles } from './lab-files.ts';
import { withStagedLab } from './stage.ts';

export async function refuseBrokenWeights(userId: string, lab: LabPlace, files: LabFiles): Promise<void> {
  const weighted = allQuizzes(lab.course).flatMap(({ quiz, name }) =>
    quiz.questions.flatMap((question) =>
      question.type === 'lab' && question.lab === lab.id && Object.keys(question.weights ?? {}).length > 0
        ? { name, weights: question.weights ?? {} }
        : [],
    ),
  );
  if (weighted.length === 0) return;
  const goals = await withStagedLab(userId, lab, files, goalsOf);
  if (!goals) return;
  const faults = weighted.flatMap(({ name, weights }) => [
    ...Object.keys(weights)
      .filter((id) => !goals.includes(id))
      .map((id) => `“${name}” gives a weight to the goal "${id}", which your draft does not have.`),
    ...(goals.every((id) => weights[id] === 0) ? [`“${name}” gives every goal of your draft a weight of 0.`] : []),
  ]);
  if (faults.length === 0) return;
  const remedy = 'Nothing was published. Keep the goals as they were, or first publish the test without those weights.';
  throw new Refusal(400, [...new Set(faults), remedy].join(' '));
}
