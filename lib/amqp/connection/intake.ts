/** Cuts a client's bytes into frames, refuses the malformed ones, and passes the rest to whom they concern. */
import { AmqpError } from '../../broker/errors.ts';
import type { CallSite } from '../../broker/events.ts';
import { type ByteReader, DecodeError, InvalidValue } from '../bytes.ts';
import { FRAME_END, FRAME_OVERHEAD_BYTES, FRAME_TYPE, FrameReader, PROTOCOL_HEADER, type RawFrame } from '../frames.ts';
import { type Method, type MethodName, methodName, readMethod } from '../methods.ts';
import type { Connection } from './connection.ts';
import { frameError, undecodableMethod, unexpectedFrame } from './frame-errors.ts';

/** The fewest bytes that a frame of each type can have. */
const MIN_SIZE: Record<number, number> = { [FRAME_TYPE.method]: 4, [FRAME_TYPE.header]: 12, [FRAME_TYPE.body]: 0 };

export class Intake {
  frameMax: number;
  private readonly reader = new FrameReader();
  /** The method to blame if the frame in hand is refused. */
  private blamed: MethodName | undefined;
  /** Of the latest method, to which the content that follows it belongs. */
  private site: CallSite | undefined;

  constructor(private readonly connection: Connection) {
    this.frameMax = connection.core.release.minFrameBytes;
  }

  read(bytes: Uint8Array): void {
    if (this.connection.wire.closed) return;
    this.reader.push(bytes);
    this.resume();
  }

  /** Goes through the frames that have arrived, unless the connection is blocked. */
  resume(): void {
    const { connection, reader } = this;
    if (connection.state === 'new') {
      const header = reader.take(PROTOCOL_HEADER.length);
      if (!header) return;
      connection.greet(header);
    }
    while (connection.state !== 'deaf') {
      if (connection.blocking.isBlocked) return;
      // RabbitMQ lets a payload be as large as a whole frame may be, since some clients count that way.
      const frame = reader.nextRaw(this.frameMax);
      if (!frame) return;
      this.process(frame);
      connection.core.runFollowUps();
    }
    reader.take(reader.buffered);
  }

  private process(frame: RawFrame): void {
    const { connection } = this;
    const { link, core } = connection;
    const site = frame.type === FRAME_TYPE.method ? link.callSite?.(frame.channel) : undefined;
    core.log.begin(link.actor, link.node, site);
    this.blamed = undefined;
    if (!frame.payload || frame.endMarker !== FRAME_END) {
      const tooLarge = `{frame_too_large,${frame.size},${this.frameMax - FRAME_OVERHEAD_BYTES}}`;
      connection.fail(frameError(frame, frame.payload ? `{invalid_frame_end_marker,${frame.endMarker}}` : tooLarge));
      connection.goDeaf();
      return;
    }
    try {
      this.dispatch(frame, frame.payload, site);
    } catch (error) {
      if (error instanceof AmqpError) connection.fail(error, this.blamed);
      // A method or a field type that does not exist crashes RabbitMQ's reader, so no close frame is sent.
      else if (error instanceof DecodeError) connection.hangUp('end', 'broker');
      else throw error;
    }
  }

  private dispatch(frame: RawFrame, payload: ByteReader, site: CallSite | undefined): void {
    const { connection } = this;
    const { type, channel: number, size } = frame;
    if (connection.state === 'closed' && (number !== 0 || type !== FRAME_TYPE.method)) return;
    if (number !== 0 && connection.state !== 'running') throw unexpectedFrame(frame);
    const isHeartbeat = type === FRAME_TYPE.heartbeat && size === 0;
    if (!isHeartbeat && !(size >= (MIN_SIZE[type] ?? Number.NaN))) throw frameError(frame, 'unknown_frame');
    if (number === 0) {
      if (type === FRAME_TYPE.method) this.handleOnConnection(this.decode(frame, payload));
      else if (!isHeartbeat) throw unexpectedFrame(frame);
      return;
    }
    if (isHeartbeat) throw unexpectedFrame(frame);
    const { assembler } = connection.channel(number);
    this.blamed = assembler.inProgress;
    if (type === FRAME_TYPE.method) {
      this.site = site;
      assembler.checkIdle();
      assembler.method(this.decode(frame, payload), site);
      return;
    }
    if (type === FRAME_TYPE.body) assembler.body(payload.bytes(size, connection.link.allocate));
    else assembler.header(payload);
    connection.blocking.contentRead(this.site);
  }

  private handleOnConnection(method: Method): void {
    this.blamed = method.name;
    this.connection.handle(method);
  }

  private decode(frame: RawFrame, payload: ByteReader): Method {
    const start = payload.at;
    try {
      return readMethod(payload);
    } catch (error) {
      if (!(error instanceof DecodeError)) throw error;
      payload.at = start;
      this.blamed = methodName(payload.short(), payload.short());
      throw this.blamed && !(error instanceof InvalidValue) ? undecodableMethod(frame) : error;
    }
  }
}
