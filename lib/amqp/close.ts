/** An error as a close frame tells it, and as an event does. */
import type { AmqpError } from '../broker/errors.ts';
import type { CloseReason } from '../broker/events.ts';
import { type MethodName, methodIds } from './methods.ts';

/** A crash blames no method. */
const blamed = (error: AmqpError, method?: MethodName) => (error.detail === undefined ? undefined : method);

export function closeFields(error: AmqpError, method?: MethodName) {
  const name = blamed(error, method);
  return { replyCode: error.code, replyText: error.message, ...(name && methodIds(name)) };
}

export function closeReason(error: AmqpError, method?: MethodName): CloseReason {
  const name = blamed(error, method);
  return { code: error.code, text: error.message, ...(name && { method: name }) };
}
