// Brings public/schemas up to date with the content formats: npx tsx scripts/write-schemas.ts
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { jsonSchemas } from '../lib/authoring/json-schemas.ts';

const FOLDER = 'public/schemas';

mkdirSync(FOLDER, { recursive: true });
for (const [name, schema] of Object.entries(jsonSchemas())) {
  writeFileSync(`${FOLDER}/${name}.schema.json`, JSON.stringify(schema));
}
execFileSync(process.execPath, ['node_modules/@biomejs/biome/bin/biome', 'format', '--write', FOLDER]);
