// Checks every formula, and every name in it, whether or not any play would work it out.
import { nearest } from '../../grader/explain/spelling.ts';
import { namesIn } from '../formula/parse.ts';
import { LabMistake, mistakesIn, type Path } from '../mistake.ts';
import { type LabFile, labShape } from '../schema/lab.ts';
import { formulasIn, type Written, writtenIn } from './written.ts';

const RESERVED = [
  'item',
  'index',
  'each',
  'properties',
  'redelivered',
  'tries',
  'true',
  'false',
  'null',
  'and',
  'or',
  'not',
];

/** Guessing what each was a slip for takes time. */
const MOST_TOLD = 20;

function unknownName(name: string, known: string[], all: string[]): string {
  if (all.includes(name)) return `\`$${name}\` can be used only below its entry in \`data\`.`;
  if (name === 'each') return '`$each` can be used only where there is a `forEach`.';
  if (RESERVED.includes(name)) return `\`$${name}\` cannot be used in this field.`;
  const guess = nearest(name, known);
  const mend = guess
    ? `Did you mean \`$${guess}\`?`
    : 'For a dollar sign write `$$`, and in a formula put text in quotes.';
  return `There is no data called \`${name}\`. ${mend}`;
}

export function nameMistakes(file: LabFile): LabMistake[] {
  const all = (file.data ?? []).map(({ name }) => name);

  let told = 0;

  function inText(written: Written): LabMistake[] {
    if (told >= MOST_TOLD) return [];
    const { text, widget, locals, path } = written;
    const known = [...(path[0] === 'data' ? all.slice(0, Number(path[1])) : all), ...locals];
    const mistakes = mistakesIn(path, () => {
      const stranger = formulasIn(written)
        .flatMap(namesIn)
        .find((name) => !known.includes(name));
      if (stranger !== undefined) throw new LabMistake(unknownName(stranger, known, all));
      if ((widget === 'items' ? typeof path.at(-1) === 'string' : path.at(-1) === 'input') && known.includes(text)) {
        throw new LabMistake(`This is the text "${text}". For the data of that name, write \`$${text}\`.`);
      }
    });
    told += mistakes.length;
    return mistakes;
  }

  const misnamed = all.flatMap((name, index) => {
    const path = ['data', index, 'name'];
    if (RESERVED.includes(name)) return new LabMistake(`\`${name}\` has a meaning already. Choose another name.`, path);
    return all.indexOf(name) < index ? new LabMistake(`There is other data called \`${name}\`.`, path) : [];
  });
  const goals = [
    { goals: file.goals, path: [] as Path },
    ...(file.hidden ?? []).map(({ goals }, index) => ({ goals, path: ['hidden', index] })),
  ].flatMap(({ goals, path }) => goals.map(({ id }, index) => ({ id, path: [...path, 'goals', index, 'id'] })));
  const repeated = goals.filter(({ id }, index) => goals.findIndex((other) => other.id === id) < index);
  return [
    ...misnamed,
    ...repeated.map(({ id, path }) => new LabMistake(`There is another goal called "${id}".`, path)),
    ...writtenIn(labShape, file).flatMap(inText),
  ];
}
