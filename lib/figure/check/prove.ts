// Plays a figure as a reader would, to show that its challenge is a real one and that no control breaks it.
import { named } from '../../grader/explain/words.ts';
import { Scope } from '../../lab-format/formula/scope.ts';
import { LabMistake, mistakesIn, type Path } from '../../lab-format/mistake.ts';
import { Fields } from '../../lab-format/read/fields.ts';
import type { Control, Move, Setting } from '../schema/controls.ts';
import type { FigureEntry } from '../schema/figure.ts';
import { PACE } from '../settings.ts';
import { type Input, numberIn, Simulation } from '../simulation.ts';
import { Viewer } from '../view/viewer.ts';

/** In real time. */
const LEFT_ALONE_MS = 30_000;
const LONGEST_SOLUTION_MS = 120_000;
const TRIAL_MS = 3000;

/** How many presses of the Step button a move takes. Each is given one, since a reader needs a moment for it. */
export function stepsBefore(move: Move, { speed = 1 }: FigureEntry): number {
  if (move.do !== 'pause') return 1;
  const durationMs = new Fields(move, new Scope(new Map()), ['challenge', 'solution'], {}).duration('for');
  return Math.ceil(durationMs / speed / PACE.stepMs);
}

/** Works out all that a page would, and throws the first mistake. */
function take(simulation: Simulation, input: Input): void {
  if (!simulation.mistake) simulation.take(input);
  if (simulation.mistake) throw simulation.mistake;
  for (const meter of simulation.measured(simulation.moment).entries('meters')) numberIn(meter);
}

function inputFor(move: Move, { moment }: Simulation, path: Path): Input | undefined {
  switch (move.do) {
    case 'set':
      return { kind: 'set', control: move.control, to: move.to };
    case 'press':
      return { kind: 'press', control: move.control };
    case 'pressNode':
      return { kind: 'press-node', node: move.node };
    case 'open': {
      const head = moment.state.queues.find(({ info }) => info.name === move.queue)?.ready[0];
      if (!head) throw new LabMistake(`${named(move.queue)} has no message to open at this point.`, path);
      return { kind: 'open', copy: head.copy.id };
    }
    default:
      return undefined;
  }
}

/** Returns the simulation as the solution leaves it. */
export function playSolution(figure: FigureEntry, onStep?: (simulation: Simulation) => void): Simulation {
  const { solution } = figure.challenge;
  const steps = solution.map((move) => stepsBefore(move, figure));
  if (steps.reduce((sum, count) => sum + count) * PACE.stepMs > LONGEST_SOLUTION_MS) {
    const message = 'The solution would take a reader over two minutes. Shorten it, or raise `speed`.';
    throw new LabMistake(message, ['challenge', 'solution']);
  }
  const simulation = new Simulation(figure);
  for (const [index, move] of solution.entries()) {
    for (let step = 0; step < (steps[index] ?? 0); step++) {
      take(simulation, { kind: 'advance', realMs: PACE.stepMs });
      onStep?.(simulation);
    }
    const input = inputFor(move, simulation, ['challenge', 'solution', index]);
    if (input) take(simulation, input);
  }
  return simulation;
}

function goalMistake({ challenge }: FigureEntry, index: number, problem: string): LabMistake {
  return new LabMistake(`The goal "${challenge.goals[index]?.title}" ${problem}.`, ['challenge', 'goals', index]);
}

function leaveAlone(figure: FigureEntry): void {
  const simulation = new Simulation(figure);
  const [refusal] = simulation.run.topology.refusals;
  if (refusal) throw new LabMistake(`The broker refuses the figure as it starts: ${named(refusal)}`, ['queues']);
  take(simulation, { kind: 'advance', realMs: LEFT_ALONE_MS });
  if (simulation.startedBecause === 'full')
    throw new LabMistake('The figure has too much traffic to run for half a minute.', ['clients']);
  const index = simulation.met.indexOf(true);
  if (index >= 0) throw goalMistake(figure, index, 'is met although the reader does nothing');
}

function solve(figure: FigureEntry): void {
  const index = playSolution(figure).met.indexOf(false);
  if (index >= 0) throw goalMistake(figure, index, 'is not met by the solution. If it needs more time, add a `pause`');
}

function extremesOf(control: Control): Setting[] {
  if (control.is === 'slider')
    return [
      control.min,
      control.min + Math.floor((control.max - control.min) / (control.step ?? 1)) * (control.step ?? 1),
    ];
  if (control.is === 'choice') return control.options.map(({ value }) => value);
  return { switch: [false, true], text: [''], button: [] }[control.is];
}

function tryControls(figure: FigureEntry): void {
  const { controls = [] } = figure;
  const changes = controls.flatMap((control) =>
    extremesOf(control).map((to): Input[] => [{ kind: 'set', control: control.name, to }]),
  );
  const presses = controls.flatMap(({ is, name }): Input[] =>
    is === 'button'
      ? [
          { kind: 'press', control: name },
          { kind: 'advance', realMs: TRIAL_MS },
        ]
      : [],
  );
  for (const change of [[], ...changes]) {
    const simulation = new Simulation(figure);
    for (const input of [...change, ...presses]) take(simulation, input);
    take(simulation, { kind: 'advance', realMs: TRIAL_MS });
    new Viewer(simulation).frame();
  }
}

/** The first thing that is wrong, if any. The figure must have passed `figuresFileSchema`. */
export function proveFigure(figure: FigureEntry): { path: Path; message: string } | undefined {
  const [mistake] = mistakesIn([], () => {
    for (const trial of [leaveAlone, solve, tryControls]) trial(figure);
  });
  return mistake && { path: mistake.path ?? [], message: mistake.message };
}
