// Lays the words of a lab.yaml over the lab.ts beside it. It is bundled with each such lab, so it imports no zod.
import type { HiddenGoals, Lab } from '../../grader/lab.ts';
import { labelNameIn } from '../../grader/story/label-of.ts';
import type { Step } from '../../grader/story/steps.ts';
import type { LabWords } from '../schema/words.ts';

type Texts = Record<string, string> | undefined;

const textOf = (texts: Texts, name: string) => (texts && Object.hasOwn(texts, name) ? texts[name] : undefined);

function labelled(step: Step, steps: Texts): Step {
  const name = labelNameIn(step?.label);
  if (name === undefined) return step;
  const label = textOf(steps, name);
  if (label === undefined) throw new Error(`lab.yaml has no label called "${name}" under \`steps\`.`);
  return { ...step, label };
}

/** What is of the wrong shape is left as it is, for the lab's schema to report. */
function worded<Part extends HiddenGoals>(part: Part, { goals, steps }: Pick<LabWords, 'goals' | 'steps'>): Part {
  const { story } = part ?? {};
  const titled = (define: Part['goals'][number]) => () => {
    const goal = define();
    return { ...goal, title: textOf(goals, goal.id) ?? goal.title };
  };
  return {
    ...part,
    ...(typeof story === 'function' && { story: (data: object) => story(data).map((step) => labelled(step, steps)) }),
    ...(Array.isArray(part?.goals) && {
      goals: part.goals.map((one) => (typeof one === 'function' ? titled(one) : one)),
    }),
  };
}

export const labWithWords = (code: Lab, { goals, steps, ...words }: Omit<LabWords, 'hidden' | 'debrief'>) => ({
  ...worded(code, { goals, steps }),
  ...words,
});

export const hiddenWithWords = (sets: HiddenGoals[], words: Pick<LabWords, 'goals' | 'steps'>) =>
  Array.isArray(sets) ? sets.map((set) => worded(set, words)) : sets;
