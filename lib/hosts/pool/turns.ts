/** Most runs are over by then, and a thread that is interrupted has to be started again. */
const INTERRUPT_AFTER_MS = 500;

export interface Need {
  /** Goes before all other work, and interrupts it if need be. */
  isUrgent: boolean;
  /** Goes after all other work, and is interrupted by it if need be. */
  isBackground?: boolean;
  /** Runs with nothing beside it. */
  isAlone: boolean;
}

interface Turn<Worker> extends Need {
  begin(worker: Worker, interrupted: AbortSignal): Promise<void>;
}

const rankOf = ({ isUrgent, isBackground }: Need) => (isUrgent ? 2 : isBackground ? 0 : 1);

/** Decides whose job each worker does next. */
export class Turns<Worker> {
  private readonly free: Worker[];
  private readonly waiting: Turn<Worker>[] = [];
  private readonly running = new Map<Turn<Worker>, { since: number; interrupt: AbortController }>();
  private timer: NodeJS.Timeout | undefined;

  constructor(workers: Worker[]) {
    this.free = [...workers];
  }

  /** Work that is interrupted must reject, and is then done again from its start. */
  take<Result>(need: Need, work: (worker: Worker, interrupted: AbortSignal) => Promise<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      const turn: Turn<Worker> = {
        ...need,
        begin: (worker, interrupted) =>
          work(worker, interrupted).then(resolve, (error) =>
            interrupted.aborted ? void this.waiting.unshift(turn) : reject(error),
          ),
      };
      this.waiting.push(turn);
      this.dispatch();
    });
  }

  private dispatch(): void {
    clearTimeout(this.timer);
    for (;;) {
      const turn = this.next();
      if (!turn) return;
      const isBlocked = [...this.running.keys()].some(({ isAlone }) => isAlone || turn.isAlone);
      const worker = isBlocked ? undefined : this.free.pop();
      if (!worker) break;
      this.waiting.splice(this.waiting.indexOf(turn), 1);
      const interrupt = new AbortController();
      this.running.set(turn, { since: performance.now(), interrupt });
      void turn.begin(worker, interrupt.signal).then(() => {
        this.running.delete(turn);
        this.free.push(worker);
        this.dispatch();
      });
    }
    this.makeRoom();
  }

  private next(): Turn<Worker> | undefined {
    const { waiting } = this;
    return waiting.find(({ isUrgent }) => isUrgent) ?? waiting.find(({ isBackground }) => !isBackground) ?? waiting[0];
  }

  private makeRoom(): void {
    const next = this.next();
    const [, longest] = [...this.running].find(([turn]) => next && rankOf(turn) < rankOf(next)) ?? [];
    if (!longest) return;
    this.timer = setTimeout(
      () => longest.interrupt.abort(),
      Math.max(0, longest.since + INTERRUPT_AFTER_MS - performance.now()),
    );
  }
}
