// Usage: npm run migration -- NAME. Writes the SQL, for each database, for what has changed in prisma/schema.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { forPostgres, readSchema } from './schema.mjs';
import { schemaDiff } from './schema-diff.ts';

const MIGRATED = 'prisma/migrations/migrated.prisma.txt';
const DIALECTS = { sqlite: (schema: string) => schema, postgresql: forPostgres };

const [name = ''] = process.argv.slice(2);
if (!/^[a-z0-9-]+$/.test(name)) {
  console.error('Usage: npm run migration -- a-name-like-this');
  process.exit(2);
}

const [before, after] = [readFileSync(MIGRATED, 'utf8'), readSchema()];
for (const [dialect, translate] of Object.entries(DIALECTS)) {
  const folder = `prisma/migrations/${dialect}`;
  const sql = await schemaDiff(translate(before), translate(after));
  const file = `${folder}/${String(readdirSync(folder).length + 1).padStart(4, '0')}-${name}.sql`;
  if (sql) writeFileSync(file, sql);
  console.log(sql ? `Wrote ${file}` : `The tables for ${dialect} have not changed.`);
}
writeFileSync(MIGRATED, after);
