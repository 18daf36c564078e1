import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** Every file of prisma/schema, as one text. */
export const readSchema = () =>
  readdirSync('prisma/schema')
    .sort()
    .map((name) => readFileSync(join('prisma/schema', name), 'utf8'))
    .join('\n');

export const forPostgres = (schema) =>
  schema.replace('"sqlite"', '"postgresql"').replace('lib/db/generated"', 'lib/db/generated/postgresql"');
