// Prisma's schema engine as WebAssembly, because its command line would download a native one.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { PrismaLibSql } from '@prisma/adapter-libsql';
import { bindMigrationAwareSqlAdapterFactory } from '@prisma/driver-adapter-utils';
import type { SchemaEngine } from '@prisma/schema-engine-wasm';

interface Bindings extends WebAssembly.ModuleImports {
  __wbg_set_wasm(exports: WebAssembly.Exports): void;
}

async function loadEngine(): Promise<typeof SchemaEngine> {
  const name = '@prisma/schema-engine-wasm/schema_engine_bg';
  const bindings: Bindings & { SchemaEngine: typeof SchemaEngine } = await import(name);
  const bytes = readFileSync(join(dirname(createRequire(import.meta.url).resolve(name)), 'schema_engine_bg.wasm'));
  const { instance } = await WebAssembly.instantiate(bytes, { './schema_engine_bg.js': bindings });
  bindings.__wbg_set_wasm(instance.exports);
  (instance.exports.__wbindgen_start as () => void)();
  return bindings.SchemaEngine;
}

// The bindings serve one instance.
const Engine = await loadEngine();

function startEngine(schema: string): Promise<SchemaEngine> {
  const adapter = bindMigrationAwareSqlAdapterFactory(new PrismaLibSql({ url: ':memory:' }));
  return Engine.new({ datamodels: [['schema.prisma', schema]] }, () => {}, adapter);
}

/** The SQL that takes a database from one schema to the other, or null when they need the same tables. */
export async function schemaDiff(from: string, to: string): Promise<string | null> {
  const side = (content: string) => ({ tag: 'schemaDatamodel' as const, files: [{ path: 'schema.prisma', content }] });
  const { exitCode, stdout } = await (await startEngine(to)).diff({
    from: from ? side(from) : { tag: 'empty' },
    to: side(to),
    script: true,
    exitCode: true,
    filters: { externalTables: [], externalEnums: [] },
  });
  return exitCode === 0 ? null : (stdout ?? null);
}
