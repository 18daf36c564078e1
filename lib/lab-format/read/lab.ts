// This and what it imports is bundled with each lab, so it imports the schema's types alone: no zod, and no YAML.
import { brokerSettingIn } from '../../broker/setting.ts';
import { met } from '../../grader/goals/finding.ts';
import { goal } from '../../grader/goals/goal.ts';
import { defineLab, type HiddenGoals, type Lab, type LabModule } from '../../grader/lab.ts';
import { Scope } from '../formula/scope.ts';
import type { Path } from '../mistake.ts';
import type { GoalEntry } from '../schema/goals.ts';
import type { LabFile } from '../schema/lab.ts';
import { readCheck } from './checks.ts';
import { type LabData, readData } from './data.ts';
import { Fields, withoutUnset } from './fields.ts';
import { readStory } from './story.ts';

/** The lab that a lab.yaml describes, as lab.ts and hidden.ts would give it. The file must have passed its schema. */
export function readLab(file: LabFile): LabModule {
  const fieldsOf = <Entry>(entry: Entry, path: Path, { values }: LabData) =>
    new Fields(entry, new Scope(values), path, file);

  const goalsOf = (entries: GoalEntry[], path: Path) =>
    entries.map((entry, index) =>
      goal<LabData>(entry.id, entry.title, (context) => {
        const checks = fieldsOf(entry, [...path, 'goals', index], context)
          .repeated('checks')
          .map(readCheck);
        return checks.length > 0 ? checks.map((check) => check(context)) : met('nothing in this play');
      }),
    );

  const { id, title, brief, hints, readOnly, nodes, release, alsoOn, timing, plays } = file;
  const lab = defineLab<LabData>({
    ...withoutUnset({ id, title, brief, hints, readOnly, nodes, release, alsoOn, timing, plays }),
    ...brokerSettingIn(file),
    data: (random, vary) => readData(file, random, vary),
    story: (data) => readStory(fieldsOf(file, [], data)),
    goals: goalsOf(file.goals, []),
  });
  const hidden = file.hidden?.map(
    (set, index): HiddenGoals<LabData> => ({
      ...(set.story && { story: (data) => readStory(fieldsOf(set, ['hidden', index], data)) }),
      goals: goalsOf(set.goals, ['hidden', index]),
    }),
  );
  return { lab: lab as unknown as Lab, hidden: hidden as unknown as HiddenGoals[] | undefined };
}
