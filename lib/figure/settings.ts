// The values of a figure's controls, and the pace of its clock. The page uses these too, so nothing here needs the engine.
import type { Control, Setting } from './schema/controls.ts';
import type { Figure } from './schema/figure.ts';

export type Settings = Record<string, Setting>;

export const MOST_TYPED_CHARACTERS = 60;

/** In real time. The broker's is longer by the figure's `speed`. */
export const PACE = { sampleMs: 100, stepMs: 500, plotMs: 20_000 };

function firstValue(control: Control): Setting {
  if (control.is === 'button') return 0;
  return control.value ?? (control.is === 'choice' ? (control.options[0]?.value ?? '') : false);
}

export const firstSettings = ({ controls = [] }: Figure): Settings =>
  Object.fromEntries(controls.map((control) => [control.name, firstValue(control)]));

/** Whether a reader could give the control this value. */
export function accepts(control: Control, value: Setting): boolean {
  switch (control.is) {
    case 'slider': {
      if (typeof value !== 'number' || value < control.min || value > control.max) return false;
      const steps = (value - control.min) / (control.step ?? 1);
      return Math.abs(steps - Math.round(steps)) < 1e-6;
    }
    case 'choice':
      return control.options.some((option) => option.value === value);
    case 'button':
      return false;
    default:
      return typeof value === (control.is === 'text' ? 'string' : 'boolean');
  }
}

/** What a formula calls a queue or a client. */
export const formulaName = (name: string) => name.replace(/\W/g, '_');

export const hasSteadyTraffic = ({ clients }: Figure) =>
  clients.some(({ publishes }) => publishes?.every !== undefined);
