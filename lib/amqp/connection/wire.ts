/** One socket's outgoing bytes and its heartbeats. */
import type { Core } from '../../broker/core.ts';
import type { Timer, TimerScope } from '../../broker/timers.ts';
import { FrameWriter } from '../frames.ts';
import type { Link } from './link.ts';

/** Output is handed over early at this size, so that the host can report a slow reader in the middle of a burst. */
const BURST_BYTES = 128 * 1024;
const SILENT_CHECKS_ALLOWED = 2;

export class Wire {
  private readonly frames = new FrameWriter();
  /** Those with frames that they have put off, in order to merge them. */
  private readonly stragglers = new Set<{ flush(): void }>();
  private flushIsDue = false;
  private sentRecently = false;
  private silentChecks = 0;
  private readonly timers: Timer[] = [];
  private readonly throttlers = new Set<object>();
  /** Set once the client has gone without the broker's knowing. */
  private writeToNobody: (() => void) | undefined;
  closed = false;

  constructor(
    private readonly core: Core,
    private readonly link: Link,
  ) {}

  set frameMax(bytes: number) {
    this.frames.frameMax = bytes;
  }

  /** The writer for whole frames, which leave when the broker has finished its current work. */
  get out(): FrameWriter {
    if (this.frames.length >= BURST_BYTES) this.send();
    this.planFlush();
    return this.frames;
  }

  beforeFlush(straggler: { flush(): void }): void {
    this.stragglers.add(straggler);
    this.planFlush();
  }

  flush(): void {
    for (const straggler of this.stragglers) straggler.flush();
    this.stragglers.clear();
    this.flushIsDue = false;
    this.send();
  }

  heard(): void {
    this.silentChecks = -1;
  }

  /** The host stops reading for as long as anyone asks it to. */
  throttle(asker: object, stop: boolean): void {
    const wasStopped = this.throttlers.size > 0;
    if (stop) this.throttlers.add(asker);
    else this.throttlers.delete(asker);
    const isStopped = this.throttlers.size > 0;
    if (isStopped !== wasStopped) this.link.throttle?.(isStopped);
  }

  /** As over TCP, the first write to a socket that the client has closed still succeeds. */
  failWrites(onFailure: () => void): void {
    let writes = 0;
    this.writeToNobody = () => {
      if (++writes === 2) this.core.enter(onFailure);
    };
  }

  /** A timer on the client's time, which ends with the socket. */
  timer(ring: () => void, scope: TimerScope = 'all'): Timer {
    const { clock } = this.link;
    const timer = clock ? clock.timer(scope, () => this.core.enter(ring)) : this.core.clock.timer(scope, ring);
    this.timers.push(timer);
    return timer;
  }

  startHeartbeats(timeoutMs: number, onSilence: () => void): void {
    const sender = this.timer(() => {
      if (!this.sentRecently) this.out.heartbeat();
      this.flush();
      this.sentRecently = false;
      sender.setIn(timeoutMs / 2);
    });
    const checker = this.timer(() => {
      // While the host is not reading, silence is not the client's fault.
      if (this.throttlers.size > 0) this.heard();
      if (++this.silentChecks >= SILENT_CHECKS_ALLOWED) onSilence();
      else checker.setIn(timeoutMs);
    });
    sender.setIn(timeoutMs / 2);
    checker.setIn(timeoutMs);
  }

  /** `how` is null when the other side has closed the socket. A reset loses what has not left yet. */
  close(how: 'end' | 'reset' | null): void {
    if (this.closed) return;
    if (how === 'end') this.flush();
    this.closed = true;
    for (const timer of this.timers) timer.clear();
    if (how && !this.writeToNobody) this.link.close(how);
  }

  private planFlush(): void {
    if (this.flushIsDue) return;
    this.flushIsDue = true;
    this.core.flushLater(this);
  }

  private send(): void {
    if (this.frames.length === 0) return;
    const bytes = this.frames.take(this.link.allocate);
    this.sentRecently = true;
    if (this.closed) return;
    if (this.writeToNobody) this.writeToNobody();
    else this.link.send(bytes);
  }
}
