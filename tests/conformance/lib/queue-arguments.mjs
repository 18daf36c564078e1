export const QUORUM = { 'x-queue-type': 'quorum' };
export const STREAM = { 'x-queue-type': 'stream' };
export const deadLettersTo = (queue) => ({ 'x-dead-letter-exchange': '', 'x-dead-letter-routing-key': queue });
