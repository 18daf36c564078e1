import { type Example, stepsOf } from '../../../grader/example.ts';
import type { Step } from '../../../grader/story/steps.ts';

function inWords(step: Step): string {
  const args = 'program' in step && 'args' in step.program ? step.program.args : [];
  if (args.length === 0) return step.label;
  return `${step.label} with the ${args.length === 1 ? 'argument' : 'arguments'} \`${args.join(' ')}\``;
}

/** The steps that the author wrote, as the workbench names them. */
export function storyInWords(example: Example): string[] {
  if (example.story === undefined) return [];
  try {
    return stepsOf(example).flatMap((step) => (step.kind === 'wait' ? [] : inWords(step)));
  } catch {
    // A story that is still being typed in the editor, which reports its mistake.
    return [];
  }
}
