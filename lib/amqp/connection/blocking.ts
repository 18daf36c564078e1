/**
 * What an alarm does to one connection. From its next publish on, nothing is read from its socket: no publish, but no
 * acknowledgement or close either. What the broker sends still gets through.
 */
import type { CallSite } from '../../broker/events.ts';
import type { Connection } from './connection.ts';

export class Blocking {
  isBlocked = false;
  /** Whether the client understands `connection.blocked`. */
  wantsNotices = false;

  constructor(
    private readonly connection: Connection,
    private readonly resumeReading: () => void,
  ) {}

  /** After each frame of a message's content, so one without a body still gets through. */
  contentRead(site: CallSite | undefined): void {
    const { connection } = this;
    const { alarms, log } = connection.core;
    if (alarms.raised.length === 0 || connection.state !== 'running') return;
    this.isBlocked = true;
    connection.wire.throttle(this, true);
    const resources = alarms.shortages;
    log.begin(connection.link.actor, connection.node, site);
    log.follow(alarms.raised[0]?.event);
    log.emit?.({ type: 'connection-blocked', connection: connection.id, resources });
    if (!this.wantsNotices) return;
    connection.wire.out.method(0, { name: 'connection.blocked', reason: `low on ${resources.join(' & ')}` });
  }

  alarmsChanged(): void {
    const { connection } = this;
    const { alarms, log } = connection.core;
    if (!this.isBlocked || alarms.raised.length > 0) return;
    log.emit?.({ type: 'connection-unblocked', connection: connection.id }, connection.node);
    if (this.wantsNotices) connection.wire.out.method(0, { name: 'connection.unblocked' });
    this.release();
  }

  /** Also for a connection that the broker is closing, since the client's answer must be read. */
  release(): void {
    if (!this.isBlocked) return;
    this.isBlocked = false;
    this.connection.wire.throttle(this, false);
    this.connection.core.later(this.resumeReading);
  }
}
