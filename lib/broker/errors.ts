import { byteLength, fitsShortString, MAX_SHORT_STRING_BYTES } from './text.ts';

/** Each reply code, and whether it takes the whole connection with it. */
const REPLIES = {
  CONNECTION_FORCED: [320, true],
  ACCESS_REFUSED: [403, false],
  NOT_FOUND: [404, false],
  RESOURCE_LOCKED: [405, false],
  PRECONDITION_FAILED: [406, false],
  FRAME_ERROR: [501, true],
  SYNTAX_ERROR: [502, true],
  COMMAND_INVALID: [503, true],
  CHANNEL_ERROR: [504, true],
  UNEXPECTED_FRAME: [505, true],
  RESOURCE_ERROR: [506, true],
  NOT_ALLOWED: [530, true],
  NOT_IMPLEMENTED: [540, true],
  INTERNAL_ERROR: [541, true],
} as const;

type ReplyName = keyof typeof REPLIES;

function fitted(text: string): string {
  if (fitsShortString(text)) return text;
  const room = MAX_SHORT_STRING_BYTES - '...'.length;
  const characters = Array.from(text).slice(0, room);
  while (byteLength(characters.join('')) > room) characters.pop();
  return `${characters.join('')}...`;
}

/** A refusal that the client sees as a close frame. Its message is the reply text. */
export class AmqpError extends Error {
  override name = 'AmqpError';
  readonly code: number;
  readonly closesConnection: boolean;

  /** Without `detail`, it stands for a crash inside RabbitMQ, which names no cause and blames no method. */
  constructor(
    reply: ReplyName,
    readonly detail?: string,
  ) {
    super(detail === undefined ? reply : fitted(`${reply} - ${detail}`));
    [this.code, this.closesConnection] = REPLIES[reply];
  }
}

export const precondition = (detail: string) => new AmqpError('PRECONDITION_FAILED', detail);
export const notFound = (detail: string) => new AmqpError('NOT_FOUND', detail);
export const notImplemented = (detail: string) => new AmqpError('NOT_IMPLEMENTED', detail);
export const accessRefused = (detail: string) => new AmqpError('ACCESS_REFUSED', detail);
export const internalError = (detail?: string) => new AmqpError('INTERNAL_ERROR', detail);

/** For what RabbitMQ can do and this broker cannot. */
export const notModelled = (feature: string) => notImplemented(`Warren's broker does not model ${feature}`);

/** Thrown by a command that cannot go on yet and has changed nothing. It is run again when the cluster changes. */
export class MustWait extends Error {
  override name = 'MustWait';

  constructor(readonly limitMs: number) {
    super('the command must wait');
  }
}
