import { FRAME_HEAD_BYTES, FRAME_TYPE } from '../../amqp/frames.ts';

export const ARGUMENTS_AT = FRAME_HEAD_BYTES + 4;

export const methodId = (classId: number, id: number) => (classId << 16) | id;

/** A method frame's class and id, as one number. */
export const methodOf = (frame: Buffer) =>
  frame[0] === FRAME_TYPE.method && frame.length > ARGUMENTS_AT ? frame.readUInt32BE(FRAME_HEAD_BYTES) : undefined;
