import { AmqpError, internalError } from '../../broker/errors.ts';
import type { CallSite } from '../../broker/events.ts';
import type { Properties } from '../../broker/fields.ts';
import type { Content } from '../../broker/message.ts';
import { type ByteReader, ByteWriter, DecodeError } from '../bytes.ts';
import { BASIC_CLASS } from '../frames.ts';
import { hasContent, type Method, type MethodName } from '../methods.ts';
import { readProperties } from '../properties.ts';

/** A method with its content, if it has any. */
export interface Command {
  method: Method;
  site: CallSite | undefined;
  content: Content | null;
  /** The size that the header announced. A body over the limit is counted but not kept. */
  bodySize: number;
}

const NO_BODY = new Uint8Array(0);
const unexpected = (detail: string) => new AmqpError('UNEXPECTED_FRAME', detail);

function decodeProperties(payload: ByteReader): Properties {
  try {
    return readProperties(payload);
  } catch (error) {
    throw error instanceof DecodeError ? internalError() : error;
  }
}

/** Puts one channel's frames together into commands. */
export class Assembler {
  private command: Command | null = null;
  private missingBytes = 0;
  private pieces: ByteWriter | null = null;

  constructor(
    private readonly maxBodyBytes: number,
    private readonly submit: (command: Command) => void,
  ) {}

  get inProgress(): MethodName | undefined {
    return this.command?.method.name;
  }

  checkIdle(): void {
    if (this.command) throw this.outOfTurn();
  }

  method(method: Method, site: CallSite | undefined): void {
    const command = { method, site, content: null, bodySize: 0 };
    if (hasContent(method.name)) this.command = command;
    else this.submit(command);
  }

  header(payload: ByteReader): void {
    const { command } = this;
    const classId = payload.short();
    const weight = payload.short();
    if (!command || command.content || weight !== 0) throw this.outOfTurn();
    if (classId !== BASIC_CLASS) {
      throw unexpected(`expected content header for class ${BASIC_CLASS}, got one for class ${classId} instead`);
    }
    command.bodySize = payload.longlong();
    const propertyBytes = payload.end - payload.at;
    command.content = { properties: decodeProperties(payload), propertyBytes, body: NO_BODY };
    this.missingBytes = command.bodySize;
    if (this.missingBytes === 0) this.complete(command);
  }

  body(bytes: Uint8Array): void {
    const { command } = this;
    const size = bytes.length;
    if (!command?.content) throw this.outOfTurn();
    // A body that overshoots its announced size never completes, as in RabbitMQ.
    this.missingBytes -= size;
    if (this.missingBytes >= 0 && command.bodySize <= this.maxBodyBytes) {
      if (size === command.bodySize) command.content.body = bytes;
      else {
        this.pieces ??= new ByteWriter();
        this.pieces.bytes(bytes);
        if (this.missingBytes === 0) command.content.body = this.pieces.take();
      }
    }
    if (this.missingBytes === 0) this.complete(command);
  }

  private complete(command: Command): void {
    this.command = null;
    this.pieces = null;
    this.submit(command);
  }

  private outOfTurn(): AmqpError {
    if (!this.command) return unexpected('expected method frame, got non method frame instead');
    if (this.command.content) return unexpected('expected content body, got non content body frame instead');
    return unexpected(`expected content header for class ${BASIC_CLASS}, got non content header frame instead`);
  }
}
