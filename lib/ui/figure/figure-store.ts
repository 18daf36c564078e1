import type { Setting } from '../../figure/schema/controls.ts';
import type { Figure } from '../../figure/schema/figure.ts';
import { firstSettings, PACE, type Settings } from '../../figure/settings.ts';
import type { Input } from '../../figure/simulation.ts';
import type { Frame } from '../../figure/view/frame.ts';
import type { FigureReply, FigureRequest } from '../../hosts/browser/figure-messages.ts';
import { Observable } from '../kit/observable.ts';

interface FigureState {
  frame: Frame | undefined;
  settings: Settings;
  /** With `waiting`, the clock starts when the reader first does something. */
  clock: 'playing' | 'paused' | 'waiting';
  failure: string | undefined;
}

/** `next`, made of the parts of `previous` that have not changed, so that only what has changed is drawn again. */
function shared<Value>(previous: unknown, next: Value): Value {
  if (typeof previous !== 'object' || typeof next !== 'object' || !previous || !next) return next;
  const [before, after] = [previous as Record<string, unknown>, next as Record<string, unknown>];
  const keys = Object.keys(after);
  for (const key of keys) after[key] = shared(before[key], after[key]);
  const isSame = keys.length === Object.keys(before).length && keys.every((key) => before[key] === after[key]);
  return isSame ? (previous as Value) : next;
}

/** A figure whose broker runs in a worker, so that the page has only to draw it. */
export class FigureStore extends Observable<FigureState> {
  private worker: Worker | undefined;
  private pending: Input[] = [];
  private isBusy = false;

  constructor(
    private readonly figure: Figure,
    private readonly runnerUrl: string,
    clock: FigureState['clock'],
  ) {
    super({ frame: undefined, settings: firstSettings(figure), clock, failure: undefined });
  }

  open(): void {
    this.close();
    this.worker = new Worker(`${this.runnerUrl}/figure-worker.js`, { type: 'module' });
    this.worker.onmessage = ({ data }) => this.hear(data);
    this.worker.onerror = () => this.hear({ failure: 'It could not be loaded. Check your connection.' });
    this.pending = [];
    this.update({ frame: undefined, settings: firstSettings(this.figure), failure: undefined });
    this.post({ figure: this.figure });
  }

  close(): void {
    this.worker?.terminate();
    this.worker = undefined;
  }

  /** Keeps the broker's time until the function that it returns is called. A busy worker only slows that down. */
  keepTime(): () => void {
    const tick = () => this.isBusy || document.hidden || this.send({ kind: 'advance', realMs: PACE.sampleMs });
    const timer = setInterval(tick, PACE.sampleMs);
    return () => clearInterval(timer);
  }

  setClock(clock: FigureState['clock']): void {
    this.update({ clock });
  }

  step(): void {
    this.setClock('paused');
    this.send({ kind: 'advance', realMs: PACE.stepMs });
  }

  readonly set = (control: string, to: Setting): void => {
    this.update({ settings: { ...this.state.settings, [control]: to } });
    const last = this.pending.at(-1);
    if (last?.kind === 'set' && last.control === control) this.pending.pop();
    this.act({ kind: 'set', control, to });
  };

  readonly act = (input: Input): void => {
    if (this.state.clock === 'waiting') this.setClock('playing');
    this.send(input);
  };

  private send(input: Input): void {
    this.pending.push(input);
    if (!this.isBusy) this.post({ inputs: this.pending.splice(0) });
  }

  private post(request: FigureRequest): void {
    this.isBusy = true;
    this.worker?.postMessage(request);
  }

  private hear(reply: FigureReply): void {
    if ('failure' in reply) {
      this.close();
      this.update(reply);
      return;
    }
    this.isBusy = false;
    if (this.pending.length > 0) this.post({ inputs: this.pending.splice(0) });
    // The same hops twice running are still new hops.
    const { hops, ...rest } = reply.frame;
    this.update({ frame: { ...shared(this.state.frame, rest), hops } });
  }
}
