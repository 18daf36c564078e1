import { asLine } from '../authoring/remark.ts';
import { scopeOf } from '../authoring/scope.ts';
import { compileLesson } from '../content/mdx/compile.ts';
import { MOST_SCREENS, type Step } from '../content/mdx/steps.ts';
import { counted } from '../words/counted.ts';
import { Refusal } from '../words/refusal.ts';
import { type Command, parseOptions, userPath } from './command.ts';

const help = `Usage: warren steps DIR [--all]

Lists the steps of lessons that have nothing to do, or that are longer than
${MOST_SCREENS} screens. DIR is a folder of courses, a course or a lesson. Nothing is played.

  --all   list every step

Exits 1 if a step could be better, or a lesson cannot be read.`;

const faultsOf = ({ screens, activities }: Step) =>
  [screens > MOST_SCREENS && 'too long', activities.length === 0 && 'nothing to do'].filter(Boolean).join(', ');

function describe({ title, anchor, screens, activities }: Step, index: number): string {
  const things = activities.length > 0 ? `, with ${activities.join(', ')}` : '';
  return `Step ${index + 1}, "${title || anchor}", is ${screens.toFixed(1)} screens${things}.`;
}

export const command: Command = {
  help,
  async run(args) {
    const { values, positionals } = parseOptions(args, { all: { type: 'boolean' } });
    const [dir, ...others] = positionals;
    if (dir === undefined || others.length > 0) throw new Refusal('name one folder');
    const { lessons } = scopeOf(userPath(dir));
    if (lessons.length === 0) throw new Refusal(`${dir} holds no lesson`);
    let [total, faulty] = [0, 0];
    for (const { file } of lessons.filter(({ reference }) => !reference)) {
      const { value, problems } = await compileLesson(file);
      for (const problem of problems) console.log(asLine(problem, 'error', problem.message));
      faulty += problems.length;
      for (const [index, step] of (value?.steps ?? []).entries()) {
        const faults = faultsOf(step);
        total++;
        if (faults) faulty++;
        if (faults || values.all)
          console.log(asLine({ file, line: step.line }, faults || 'fine', describe(step, index)));
      }
    }
    console.log(`Looked at ${counted(total, 'step')}: ${faulty > 0 ? counted(faulty, 'problem') : 'no problems'}.`);
    return faulty > 0 ? 1 : 0;
  },
};
