import { defineConfig } from 'prisma/config';

// `prisma generate` insists on a native engine that it never runs, and would download one. Any existing file will do.
process.env.PRISMA_SCHEMA_ENGINE_BINARY ??= process.execPath;

export default defineConfig({ schema: 'prisma/schema' });
