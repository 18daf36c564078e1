// The words of a lab that is code. Its code decides which labels and titles there are, so each has a form of its own.
import { z } from 'zod';
import type { CodedLab } from '../../../authoring/studio/labs/code.ts';
import { type Edit, edited, yamlValue } from '../../../authoring/studio/labs/yaml-edit.ts';
import type { LabOutline } from '../../../grader/report.ts';
import { described, plain } from '../../../lab-format/schema/fields.ts';
import { commonWords, type LabWords } from '../../../lab-format/schema/words.ts';
import { isRecord } from '../../../sync/is-same.ts';

type Texts = Record<string, string>;

/** Left out if it has no fields. */
const group = (key: string, title: string, about: string, fields: z.ZodRawShape) =>
  Object.keys(fields).length > 0 ? { [key]: described(z.strictObject(fields), title, about) } : {};

const fieldsFor = (texts: Texts = {}, labelFor: (place: number, text: string) => string) =>
  Object.fromEntries(Object.entries(texts).map(([name, text], index) => [name, plain(labelFor(index + 1, text), '')]));

export function schemaOfWords({ words: { steps, goals, hidden }, outline }: CodedLab): z.ZodType<LabWords> {
  const stepsWith = (text: string) => {
    const numbers = outline.steps.flatMap(({ label }, index) => (label === text ? index + 1 : []));
    return numbers.length === 0 ? 'A step of some plays' : `Step${numbers.length > 1 ? 's' : ''} ${numbers.join(', ')}`;
  };
  return z.strictObject({
    ...commonWords,
    id: commonWords.id.optional(),
    ...group(
      'steps',
      'Labels',
      'What students read in the list of steps. The other steps name themselves.',
      fieldsFor(steps, (_, text) => stepsWith(text)),
    ),
    ...group(
      'goals',
      'Titles',
      'What students read in the list of goals.',
      fieldsFor(goals, (place) => `Goal ${place}`),
    ),
    ...group('hidden', 'Hidden goals', 'Only the server judges these.', {
      ...group(
        'steps',
        'Labels',
        '',
        fieldsFor(hidden?.steps, (place) => `Hidden step ${place}`),
      ),
      ...group(
        'goals',
        'Titles',
        '',
        fieldsFor(hidden?.goals, (place) => `Hidden goal ${place}`),
      ),
    }),
  });
}

/** As lab.yaml is laid over the code. A group with nothing in it is left out. */
export function laidOver(inline: object, given: Record<string, unknown>): Record<string, unknown> {
  const own = Object.entries(inline).flatMap(([key, value]) => {
    const over = given[key] ?? {};
    if (!isRecord(value) || !isRecord(over)) return [[key, key in given ? given[key] : value]];
    const both = laidOver(value, over);
    return Object.keys(both).length > 0 ? [[key, both]] : [];
  });
  return { ...given, ...Object.fromEntries(own) };
}

/** Hints that are in the code come into lab.yaml as a whole, when the first of them is changed. */
export function editedWords(text = '', edit: Edit, { hints }: LabWords = {}): string {
  const [key] = 'set' in edit ? edit.set : 'insert' in edit ? edit.insert : edit.move;
  const isInline = hints && key === 'hints' && !('hints' in Object(yamlValue(text)));
  return isInline ? edited(text, { set: [key], to: hints }, edit) : edited(text, edit);
}

export function outlineWith({ outline, words: was }: CodedLab, words: LabWords): LabOutline {
  const { title = outline.title, brief = outline.brief, hints = [], steps = {}, goals = {} } = words;
  const nameOf = (label: string) => Object.entries(was.steps ?? {}).find(([, text]) => text === label)?.[0] ?? '';
  return {
    ...{ ...outline, title, brief, hints },
    steps: outline.steps.map((step) => ({ ...step, label: steps[nameOf(step.label)] ?? step.label })),
    goals: outline.goals.map((goal) => ({ ...goal, title: goals[goal.id] ?? goal.title })),
  };
}
