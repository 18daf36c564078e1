// Whether every name in a figure leads somewhere. It plays nothing.
import { nearest } from '../../grader/explain/spelling.ts';
import { formulasIn, type Written, writtenIn } from '../../lab-format/check/written.ts';
import type { Formula } from '../../lab-format/formula/parse.ts';
import { LabMistake, mistakesIn, type Path } from '../../lab-format/mistake.ts';
import { MEASURES } from '../run/measures.ts';
import { SETUP } from '../run/topology.ts';
import type { Control, Move } from '../schema/controls.ts';
import { PER_DELIVERY, PER_SEND } from '../schema/fields.ts';
import { type FigureEntry, figureSchema } from '../schema/figure.ts';
import type { StepEntry } from '../schema/steps.ts';
import { accepts, firstSettings, formulaName } from '../settings.ts';

const WORDS = ['true', 'false', 'null', 'and', 'or', 'not', 'each', 'index', 'measures'];
const LOCALS = [...PER_SEND.locals, ...PER_DELIVERY.locals];
const MOST_TOLD = 20;

type Name = Extract<Formula, { kind: 'name' }>;
const usesIn = (formula: Formula): Name[] =>
  formula.kind === 'call' ? formula.args.flatMap(usesIn) : formula.kind === 'name' ? [formula] : [];

function mend(word: string, known: string[]): string {
  const guess = nearest(word, known);
  if (guess) return `Did you mean \`${guess}\`?`;
  return known.length > 0 ? `There ${known.length > 1 ? 'are' : 'is'} ${known.join(', ')}.` : 'There is none.';
}

function formulaMistakes(figure: FigureEntry): LabMistake[] {
  const controls = (figure.controls ?? []).map(({ name }) => name);
  const measured = new Map<string, string[]>([
    ['broker', MEASURES.broker],
    ...figure.queues.map(({ name }) => [formulaName(name), MEASURES.queue] as [string, string[]]),
    ...figure.clients.map(({ name }) => [formulaName(name), MEASURES.client] as [string, string[]]),
  ]);
  function check({ name, fields: [field = ''] }: Name, { locals, path }: Written): void {
    // A lab's properties have `$index`, and a figure's have `$n`.
    const known = [
      ...(path.includes('solution') ? [] : controls),
      ...locals.filter((local) => !['measures', 'index'].includes(local)),
    ];
    if (known.includes(name)) return;
    const [measures, canMeasure] = [measured.get(name), locals.includes('measures')];
    if (measures && !canMeasure) throw new LabMistake(`Only goals, meters and plots can read \`$${name}\`.`);
    if (measures?.includes(field)) return;
    if (measures) throw new LabMistake(`\`$${name}\` has no measure "${field}". ${mend(field, measures)}`);
    const all = [...new Set([...known, ...(canMeasure ? measured.keys() : [])])];
    throw new LabMistake(`Nothing is called \`$${name}\` here. ${mend(name, all)}`);
  }
  const mistakes: LabMistake[] = [];
  for (const written of writtenIn(figureSchema, figure)) {
    if (mistakes.length >= MOST_TOLD) break;
    const checkAll = () => {
      for (const use of formulasIn(written).flatMap(usesIn)) check(use, written);
    };
    mistakes.push(...mistakesIn(written.path, checkAll));
  }
  return mistakes;
}

function clashes({ controls = [], queues, clients, exchanges = [], policies = [] }: FigureEntry): LabMistake[] {
  const among = (lists: Record<string, { name: string }[]>, taken: (list: string) => string[]) => {
    const seen = new Set<string>();
    return Object.entries(lists).flatMap(([list, entries]) =>
      entries.flatMap(({ name }, index) => {
        const isTaken = seen.has(formulaName(name)) || taken(list).includes(name);
        seen.add(formulaName(name));
        return isTaken
          ? new LabMistake(`\`${name}\` has a meaning already. Choose another name.`, [list, index, 'name'])
          : [];
      }),
    );
  };
  return [
    ...among({ queues, clients, controls }, (list) => [
      ...WORDS,
      ...(list === 'controls' ? LOCALS : []),
      'broker',
      'operator',
      SETUP,
    ]),
    ...among({ exchanges }, () => []),
    ...among({ policies }, () => []),
  ];
}

function moveProblem(move: Move, { controls = [], nodes, envelopes }: FigureEntry): string | undefined {
  if (move.do === 'pressNode' && nodes !== 3) return 'A reader can press a node only with `nodes: 3`.';
  if (move.do === 'open' && !envelopes) return 'A reader can open a message only with `envelopes: true`.';
  const control = 'control' in move && controls.find(({ name }) => name === move.control);
  if (!control) return undefined;
  if (move.do === 'press')
    return control.is === 'button' ? undefined : `\`${control.name}\` is not a button. Use \`set\`.`;
  return move.do === 'set' && !accepts(control, move.to)
    ? `A reader cannot set \`${control.name}\` to ${JSON.stringify(move.to)}.`
    : undefined;
}

function referenceMistakes(figure: FigureEntry): LabMistake[] {
  const { queues, clients, exchanges = [], controls = [], start = [], challenge } = figure;
  const lists = { queue: queues, client: clients, exchange: exchanges, control: controls };
  const refer = (kind: keyof typeof lists, name: string | undefined, path: Path) => {
    const known = lists[kind].map((entry) => entry.name);
    if (name === undefined || name.includes('$') || known.includes(name)) return [];
    return [new LabMistake(`The figure has no ${kind} called \`${name}\`. ${mend(name, known)}`, path)];
  };
  const inEntry = (entry: StepEntry | Move, path: Path) =>
    (['client', 'queue', 'control'] as const).flatMap((kind) =>
      refer(kind, (entry as Record<string, string>)[kind], [...path, kind]),
    );
  const inSteps = (steps: StepEntry[], path: Path) => steps.flatMap((step, index) => inEntry(step, [...path, index]));
  const first = firstSettings(figure);
  const inControl = (control: Control, path: Path) => {
    if (control.is === 'button') return inSteps(control.steps, [...path, 'steps']);
    return accepts(control, first[control.name] ?? '')
      ? []
      : new LabMistake('A reader could not choose this value.', [...path, 'value']);
  };
  return [
    ...queues.flatMap(({ declaredBy, bindings = [] }, at) => [
      ...refer('client', declaredBy, ['queues', at, 'declaredBy']),
      ...bindings.flatMap(({ exchange }, index) => refer('exchange', exchange, ['queues', at, 'bindings', index])),
    ]),
    ...clients.flatMap(({ consumes }, at) => refer('queue', consumes?.queue, ['clients', at, 'consumes', 'queue'])),
    ...inSteps(start, ['start']),
    ...controls.flatMap((control, at) => inControl(control, ['controls', at])),
    ...challenge.solution.flatMap((move, at) => {
      const [path, problem] = [['challenge', 'solution', at], moveProblem(move, figure)];
      return [...inEntry(move, path), ...(problem ? [new LabMistake(problem, path)] : [])];
    }),
  ];
}

export const nameMistakes = (figure: FigureEntry) => [
  ...clashes(figure),
  ...referenceMistakes(figure),
  ...formulaMistakes(figure),
];
