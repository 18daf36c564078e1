// What the builder offers for a mutant that still passes.
import type { Catch } from '../../../authoring/remark.ts';
import { DEFINITION, type LabFiles } from '../../../authoring/studio/labs/lab-files.ts';
import { type Edit, edited, yamlValue } from '../../../authoring/studio/labs/yaml-edit.ts';
import { metaOf } from '../../../lab-format/schema/fields.ts';
import { checkSchema } from '../../../lab-format/schema/goals.ts';
import type { LabFile } from '../../../lab-format/schema/lab.ts';

/** By the kind in a mutant's id, for when no ready-made check has caught it. */
const ADVICE: [RegExp, string, 'story'?][] = [
  [
    / (drop-await|sleep-for|drop-confirm)/,
    'Try adding the check “A program waited for every confirm” to a goal, and a slow disk under Data.',
  ],
  [/ drop-(persistent|deliveryMode|durable)/, 'Try adding the step “Crash the broker” to the story.', 'story'],
  [/ add-(ttl|expiration)/, 'Try adding the check “A queue keeps its messages” to a goal.'],
  [/ drop-prefetch/, 'Try adding the check “A program held few at a time” to a goal.'],
  [/ ack-early/, 'Try adding the check “A program answered before it acknowledged” to a goal.'],
];

/** How a lab may catch a mutant, and in which tab. */
export function adviceFor(id: string): { advice?: string; tab: 'story' | 'goals' } {
  const [, advice, tab = 'goals'] = ADVICE.find(([kind]) => kind.test(id)) ?? [];
  return { advice, tab };
}

export function describeCatch({ check, timing }: Catch, goalTitle: string): string {
  const kind = checkSchema.options.find(({ shape }) => shape.check.value === check.check);
  const subject = 'queue' in check ? check.queue : check.program;
  const where = `for \`${subject}\` in the goal “${goalTitle}”${timing ? ', with a slow disk,' : ''}`;
  return `The check “${kind && metaOf(kind)?.title}” ${where} catches it. Add it if the brief asks for that.`;
}

export function withCatch(files: LabFiles, { goal, check, timing }: Catch): LabFiles {
  const text = files[DEFINITION] ?? '';
  const at = (yamlValue(text) as LabFile).goals[goal]?.checks.length ?? 0;
  const slower: Edit[] = timing ? [{ set: ['timing'], to: timing, before: ['plays', 'data', 'story'] }] : [];
  return { ...files, [DEFINITION]: edited(text, { insert: ['goals', goal, 'checks'], at, value: check }, ...slower) };
}
