/** A value that React can follow through `useSyncExternalStore`. */
export class Observable<State> {
  private readonly listeners = new Set<() => void>();

  constructor(protected state: State) {}

  readonly current = (): State => this.state;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  protected update(change: Partial<State>): void {
    this.state = { ...this.state, ...change };
    for (const listener of this.listeners) listener();
  }
}
