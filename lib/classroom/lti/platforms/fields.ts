// What a registration holds, as it is typed and as it is stored.
import { z } from 'zod';
import type { LtiPlatform } from '../../../db/generated/client.ts';
import { isSafeAddress } from '../../../hosts/node/addresses.ts';
import { line } from '../../classes/fields.ts';
import { parseStored } from '../../stored.ts';
import { PRODUCTS, type Product } from './products.ts';

const LONGEST_ADDRESS = 2000;
const MOST_IN_A_LIST = 200;

export const originOf = (address: string) => new URL(address).origin;

const needed = (what: string, max: number) =>
  z.string(`${what} is needed.`).pipe(line(what, max).min(1, `${what} is needed.`));

export const address = (what: string) =>
  needed(what, LONGEST_ADDRESS).refine(isSafeAddress, `${what} must be a whole address that starts with https://.`);

/** Typed with spaces or commas between. */
const listOf = (item: z.ZodType<string, string>) =>
  z
    .string()
    .nullish()
    .transform((text) => text?.split(/[\s,]+/).filter(Boolean) ?? [])
    .pipe(z.array(item).max(MOST_IN_A_LIST));

const productSchema = z.enum(Object.keys(PRODUCTS) as Product[]);

export const platformSchema = z.object({
  name: needed('A name', 100),
  product: productSchema,
  issuer: needed('The issuer', LONGEST_ADDRESS),
  clientId: needed('The client id', 255),
  deployments: listOf(line('A deployment id', 255)),
  authorizationUrl: address('The authentication address'),
  tokenUrl: address('The token address'),
  keysUrl: address('The key set address'),
  audience: line('The token audience', LONGEST_ADDRESS)
    .nullish()
    .transform((text) => text || null),
  origins: listOf(address('The address of the LMS').transform(originOf)),
  trustsTeachers: z
    .enum(['yes', 'no'])
    .default('yes')
    .transform((answer) => answer === 'yes'),
});

export type PlatformFields = z.infer<typeof platformSchema>;

export const toRow = <Fields extends Pick<PlatformFields, 'deployments' | 'origins'>>(fields: Fields) => ({
  ...fields,
  deployments: JSON.stringify(fields.deployments),
  origins: JSON.stringify(fields.origins),
});

export const toPlatform = (row: LtiPlatform) => ({
  ...row,
  product: productSchema.parse(row.product),
  deployments: parseStored(z.array(z.string()), row.deployments),
  origins: parseStored(z.array(z.string()), row.origins),
});

export type Platform = ReturnType<typeof toPlatform>;
