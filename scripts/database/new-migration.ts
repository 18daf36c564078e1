// Usage: npm run migration -- NAME. Writes the SQL for what has changed in prisma/schema.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { readSchema, schemaDiff } from './schema-diff.ts';

const FOLDER = 'prisma/migrations/sqlite';
const MIGRATED = 'prisma/migrations/migrated.prisma.txt';

const [name = ''] = process.argv.slice(2);
if (!/^[a-z0-9-]+$/.test(name)) {
  console.error('Usage: npm run migration -- a-name-like-this');
  process.exit(2);
}

const schema = readSchema();
const sql = await schemaDiff(readFileSync(MIGRATED, 'utf8'), schema);
const file = `${FOLDER}/${String(readdirSync(FOLDER).length + 1).padStart(4, '0')}-${name}.sql`;
if (sql) writeFileSync(file, sql);
writeFileSync(MIGRATED, schema);
console.log(sql ? `Wrote ${file}` : 'The tables have not changed.');
