// What peers' actions and goals' checks both say about messages.
import type { PlainProperties, PlainTable } from '../../broker/events.ts';
import type { Item } from '../../grader/peers/actions.ts';
import type { PropertiesEntry } from '../schema/fields.ts';
import { type Fields, withoutUnset } from './fields.ts';

/** What a message costs besides its body. */
export const MESSAGE_SIZE = 100;

/** A body may be any JSON, and `null` is sent and compared as its text. */
export const asItem = (value: unknown) => (value ?? 'null') as Item;

export const keptBy = (f: Fields<{ where?: string }>, list: unknown[]) =>
  f.plain('where') === undefined ? list : list.filter((item, index) => f.with({ item, index }).holds('where'));

export const itemsOf = (f: Fields<{ items: unknown; where?: string }>) => keptBy(f, f.list('items')).map(asItem);

export const readProperties = (f: Fields<PropertiesEntry> | undefined): PlainProperties =>
  withoutUnset({
    contentType: f?.name('contentType'),
    contentEncoding: f?.name('contentEncoding'),
    headers: f?.value('headers') as PlainTable | undefined,
    deliveryMode: f?.integer('deliveryMode', 1, 2),
    priority: f?.integer('priority', 0, 255),
    correlationId: f?.name('correlationId'),
    replyTo: f?.name('replyTo'),
    expiration: f?.name('expiration'),
    messageId: f?.name('messageId'),
    timestamp: f?.integer('timestamp'),
    type: f?.name('type'),
    appId: f?.name('appId'),
  });
