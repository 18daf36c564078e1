import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PrismaLibSql } from '@prisma/adapter-libsql';
import { expect, test } from 'vitest';
import { migrate } from '@/lib/db/migrate.ts';
import { sqliteConfig } from '@/lib/db/sqlite-adapter.ts';
import { readSchema } from '@/scripts/database/schema.mjs';
import { schemaDiff } from '@/scripts/database/schema-diff.ts';
import { tempFolder } from '../support/temp-folder.ts';

const FIRST = `CREATE TABLE parent (id INTEGER PRIMARY KEY);
CREATE TABLE child (parent INTEGER REFERENCES parent ON DELETE CASCADE, note TEXT);
INSERT INTO parent VALUES (1); INSERT INTO child VALUES (1, 'a; b');`;

async function migrated() {
  const dir = tempFolder({ '0001.sql': FIRST });
  const file = join(dir, 'a #1?.db');
  await migrate(file, dir);
  const notes = async () => {
    const client = new PrismaLibSql(sqliteConfig(file)).createClient(sqliteConfig(file));
    const { rows } = await client.execute('SELECT note FROM child');
    client.close();
    return rows.map(({ note }) => note);
  };
  return { dir, notes, again: () => migrate(file, dir) };
}

test('the migrations cover the schema', async () => {
  const read = (file) => readFileSync(`prisma/${file}`, 'utf8');
  const schema = readSchema();
  expect(await schemaDiff(read('migrations/migrated.prisma.txt'), schema)).toBeNull();
  expect(await schemaDiff(schema, `${schema}\nmodel Extra {\n id Int @id\n}`)).toContain('CREATE TABLE "Extra"');
});

test('each file is applied once, and rebuilding a table keeps the rows that refer to it', async () => {
  const { dir, notes, again } = await migrated();
  const rebuild = 'CREATE TABLE new (id INTEGER PRIMARY KEY); INSERT INTO new SELECT * FROM parent; DROP TABLE parent;';
  writeFileSync(join(dir, '0002.sql'), 'SELECT 1;');
  writeFileSync(join(dir, '0003.sql'), `${rebuild} ALTER TABLE new RENAME TO parent;`);
  await again();
  await again();
  expect(await notes()).toEqual(['a; b']);
});

test('a migration that fails changes nothing', async () => {
  const { dir, notes, again } = await migrated();
  writeFileSync(join(dir, '0002.sql'), 'DELETE FROM child; NOT SQL;');
  await expect(again()).rejects.toThrow('syntax error');
  expect(await notes()).toEqual(['a; b']);
});

test('a database from a later release is refused', async () => {
  const { dir, again } = await migrated();
  rmSync(join(dir, '0001.sql'));
  await expect(again()).rejects.toThrow('from a newer Warren');
});
