import type { BrokerEvent, CallSite, EventBody } from './events.ts';
import type { Clock } from './timers.ts';

/** Stamps events with their origin, which says on whose behalf the broker is acting, and hands them over. */
export class Log {
  actor = 'broker';
  node = 1;
  cause: number | null = null;
  site: CallSite | undefined;
  /** Absent without a listener, so that `emit?.(…)` builds nothing. Returns the event's id. */
  readonly emit: ((body: EventBody, node?: number, cause?: number | null) => number) | undefined;
  private nextId = 0;

  constructor(clock: Clock, listener: ((event: BrokerEvent) => void) | undefined) {
    if (!listener) return;
    this.emit = (body, node = this.node, cause = this.cause) => {
      const id = this.nextId++;
      const event: BrokerEvent = { id, at: clock.now, actor: this.actor, node, cause, ...body };
      if (this.site) event.site = this.site;
      listener(event);
      return id;
    };
  }

  begin(actor: string, node: number, site?: CallSite): void {
    this.actor = actor;
    this.node = node;
    this.cause = null;
    this.site = site;
  }

  /** Makes an event the cause of those that follow. */
  follow(event: number | undefined): void {
    if (event !== undefined) this.cause = event;
  }

  /** Wraps an action so that, whenever it runs, its events have the origin of this moment. */
  bind(action: () => void): () => void {
    if (!this.emit) return action;
    const { actor, node, cause, site } = this;
    return () => {
      this.begin(actor, node, site);
      this.cause = cause;
      action();
    };
  }

  /** Returns what brings the origin of this moment back. */
  saveOrigin(): () => void {
    return this.bind(() => {});
  }
}
