// Completions in a course's own folder: types for `warren/lab`, and schemas for its YAML.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { readText, statOf } from '../../content/files.ts';
import { installed } from '../../hosts/node/installation.ts';
import { jsonSchemas, type SchemaName } from '../json-schemas.ts';

/** It names paths of this machine, so it keeps itself out of git, and `warren new` and `warren dev` write it afresh. */
const SUPPORT_FOLDER = '.warren';

const asJson = (value: unknown) => `${JSON.stringify(value, null, 2)}\n`;
const withSlashes = (path: string) => path.split(sep).join('/');

export function writeEditorSupport(courseDir: string): void {
  const dir = join(courseDir, SUPPORT_FOLDER);
  const compilerOptions = {
    target: 'ES2023',
    lib: ['ES2023', 'ES2024.String', 'DOM'],
    module: 'ESNext',
    moduleResolution: 'Bundler',
    types: [],
    strict: true,
    allowImportingTsExtensions: true,
    skipLibCheck: true,
    noEmit: true,
    paths: { 'warren/lab': [withSlashes(installed('lib/grader/lab-api.ts'))] },
  };
  mkdirSync(dir, { recursive: true });
  writeFileSync(join(dir, '.gitignore'), '*\n');
  writeFileSync(join(dir, 'tsconfig.json'), asJson({ compilerOptions }));
  for (const [name, schema] of Object.entries(jsonSchemas())) {
    writeFileSync(join(dir, `${name}.schema.json`), asJson(schema));
  }
  const own = join(courseDir, 'tsconfig.json');
  // With `files`, it is no error for a course to have no code.
  const settings = { extends: `./${SUPPORT_FOLDER}/tsconfig.json`, files: [], include: ['**/lab.ts', '**/hidden.ts'] };
  if (!statOf(own)) writeFileSync(own, asJson(settings));
}

/** Only for a course that was made with it, as its tsconfig.json shows. Says whether this one was. */
export function refreshEditorSupport(courseDir: string): boolean {
  const hasSupport = readText(join(courseDir, 'tsconfig.json')).value?.includes(SUPPORT_FOLDER) === true;
  if (hasSupport) writeEditorSupport(courseDir);
  return hasSupport;
}

/** The comment by which an editor finds the schema of a YAML file. */
export function schemaLine(courseDir: string, file: string, name: SchemaName): string {
  const path = relative(dirname(file), join(courseDir, SUPPORT_FOLDER, `${name}.schema.json`));
  return `# yaml-language-server: $schema=${withSlashes(path)}\n`;
}
