// Generates a Prisma client for each database, from the one schema.
import { execFileSync } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { forPostgres, readSchema } from './schema.mjs';

const DERIVED = 'dist/prisma/postgresql.prisma';

// The first client's generator half empties the second's folder, which Prisma then refuses to write into.
rmSync('lib/db/generated', { recursive: true, force: true });
mkdirSync('dist/prisma', { recursive: true });
writeFileSync(DERIVED, forPostgres(readSchema()));
for (const schema of ['prisma/schema', DERIVED]) {
  execFileSync(process.execPath, ['node_modules/prisma/build/index.js', 'generate', '--schema', schema], {
    stdio: 'inherit',
  });
}
