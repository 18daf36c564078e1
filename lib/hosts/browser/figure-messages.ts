import type { Figure } from '../../figure/schema/figure.ts';
import type { Input } from '../../figure/simulation.ts';
import type { Frame } from '../../figure/view/frame.ts';

/** A worker is given one figure, and then what its reader does. It answers each request once. */
export type FigureRequest = { figure: Figure } | { inputs: Input[] };

export type FigureReply = { frame: Frame } | { failure: string };
