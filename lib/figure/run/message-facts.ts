import type { PlainTable } from '../../broker/events.ts';
import type { MessageRecord } from '../../grader/history/records.ts';
import { decodeItem } from '../../grader/peers/items.ts';
import type { Context } from './context.ts';

/** What a formula can read of a message. */
export function factsOfMessage(context: Context, message: MessageRecord) {
  const { body, routingKey: key, properties } = message.info;
  const item = decodeItem(body);
  const deaths = properties.headers?.['x-death'];
  const rejections = (Array.isArray(deaths) ? (deaths as PlainTable[]) : []).filter(
    (death) => death?.reason === 'rejected',
  );
  return {
    n: context.numberOf(message),
    item: typeof item === 'string' ? item.trimEnd() : item,
    key,
    properties,
    deaths: rejections.reduce((sum, { count }) => sum + Number(count), 0),
  };
}
