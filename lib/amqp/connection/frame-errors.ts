/** RabbitMQ's words for frames that it cannot use. */
import { erlangBinary } from '../../broker/erlang.ts';
import { AmqpError } from '../../broker/errors.ts';
import type { RawFrame } from '../frames.ts';

const SHOWN_BYTES = 16;

function describe({ type, payload, size }: RawFrame): string {
  if (!payload) return `type ${type}, all octets = <<>>`;
  payload.at = payload.end - size;
  const shown = erlangBinary(payload.bytes(Math.min(size, SHOWN_BYTES)));
  return `type ${type}, ${size > SHOWN_BYTES ? `first ${SHOWN_BYTES}` : 'all'} octets = ${shown}`;
}

export const frameError = (frame: RawFrame, problem: string) =>
  new AmqpError('FRAME_ERROR', `${describe(frame)}: ${problem}`);

export const unexpectedFrame = (frame: RawFrame) => new AmqpError('UNEXPECTED_FRAME', describe(frame));

export function undecodableMethod({ payload, size }: RawFrame): AmqpError {
  if (!payload) return new AmqpError('FRAME_ERROR');
  payload.at = payload.end - size + 4;
  return new AmqpError('FRAME_ERROR', `cannot decode ${erlangBinary(payload.bytes(Math.min(size - 4, 255)))}`);
}
