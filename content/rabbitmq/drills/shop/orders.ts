// The shop's data, and what each service should make of it.
import { publish, type Random } from 'warren/lab';

export const CHARGE_MS = 400;
export const PACK_MS = 2500;
export const EMAIL_MS = 300;
export const EVERY_MS = 1500;
export const RUSH = 24;

export interface ShopOrder {
  id: string;
  customer: string;
  email: string | null;
  region: string;
  bank: string;
  card: string;
  product: string;
}

export function plainOrder(random: Random): ShopOrder {
  const { id, product } = random.order();
  const customer = random.id('customer');
  const region = random.pick(['north', 'south', 'east']);
  return { id, customer, email: `${customer}@example.com`, region, bank: 'meadow', card: 'valid', product };
}

/** The unusual kinds go by position, so that every seed has them all. */
export function mixedOrders(random: Random, count: number): ShopOrder[] {
  const orders: ShopOrder[] = [];
  for (let index = 0; index < count; index++) {
    const before = orders.at(-1);
    orders.push({
      ...plainOrder(random),
      ...(index % 4 === 3 &&
        before && { customer: before.customer, email: before.email, region: before.region, product: before.product }),
      ...(index % 7 === 2 && { email: null }),
      ...(index % 6 === 1 && { bank: 'hedgerow' }),
      ...(index % 8 === 5 && { region: 'north.isles' }),
      ...(index % 11 === 3 && { card: 'expired' }),
    });
  }
  return orders;
}

/** The live system has no such region, so a fix that lists the known ones misses it. */
export const newRegion = (random: Random) =>
  random.shuffle(['west', 'coast', 'upper', 'vale']).slice(random.integer(0, 1)).join('.');

export const isDeclined = ({ card }: ShopOrder) => card === 'expired';
export const isRetried = ({ bank }: ShopOrder) => bank === 'hedgerow';

export const paid = (order: ShopOrder) => ({ ...order, receipt: `receipt for ${order.id}` });
export const parcelOf = ({ id }: ShopOrder) => ({ order: id, label: `label for ${id}` });
export const emailOf = ({ id, email }: ShopOrder) => ({ order: id, to: email });

const FROM_WEB = { appId: 'web', contentType: 'application/json' };
const FROM_PHONE = { appId: 'phone', contentType: 'application/json; charset=utf-8' };
const FROM_NEW_APP = { appId: 'kiosk', contentType: 'application/json;charset=UTF-8' };

const properties = ({ id }: ShopOrder, index: number) => ({
  messageId: id,
  ...(index % 5 === 4 ? FROM_PHONE : FROM_WEB),
});

const PLACED = { exchange: 'shop', key: 'order.placed' };

export const place = (orders: ShopOrder[], everyMs = 0) => publish(orders, { ...PLACED, properties, everyMs });

export const placeFromNewApp = (orders: ShopOrder[]) =>
  publish(orders, { ...PLACED, properties: ({ id }) => ({ messageId: id, ...FROM_NEW_APP }), everyMs: EVERY_MS });

export const leaveIn = (queue: string, orders: ShopOrder[]) => publish(orders, { key: queue, properties });
