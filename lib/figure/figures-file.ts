import { z } from 'zod';
import { checkBounds } from '../lab-format/check/bounds.ts';
import { report } from '../lab-format/check/report.ts';
import { LabMistake, mistakesIn } from '../lab-format/mistake.ts';
import { nameMistakes } from './check/names.ts';
import { type Figure, type FigureEntry, figuresShape } from './schema/figure.ts';

type FiguresFile = z.infer<typeof figuresShape>;

const mistakesOf = ({ figures }: FiguresFile) =>
  figures.flatMap((figure, index) => {
    const isRepeated = figures.findIndex(({ id }) => id === figure.id) < index;
    const mistakes = isRepeated
      ? [new LabMistake(`There is another figure called "${figure.id}".`, ['id'])]
      : nameMistakes(figure);
    return mistakes.map(({ message, path = [] }) => new LabMistake(message, ['figures', index, ...path]));
  });

/** A figures.yaml within its limits, of the right shape, and with names that lead somewhere. */
export const figuresFileSchema: z.ZodType<FiguresFile> = z
  .unknown()
  .superRefine((value, context) =>
    report(
      mistakesIn([], () => checkBounds(value, 'A file of figures')),
      context,
    ),
  )
  .pipe(figuresShape)
  .pipe(z.custom<FiguresFile>().superRefine((file, context) => report(mistakesOf(file), context)));

/** What a browser may have. */
export function withoutSolution({ challenge: { solution: _solution, ...challenge }, ...figure }: FigureEntry): Figure {
  return { ...figure, challenge };
}
