import type { SourceFiles } from './source.ts';

export interface Package {
  version: string;
  /** What a program may import. */
  modules: string[];
  /** `import` finds an ES module, which exports exactly its own names. */
  isEsModule: boolean;
}

/** The npm packages besides amqplib. Each is a bundle of its own, which only a program that imports it is given. */
export const PACKAGES: Record<string, Package> = {
  'amqp-connection-manager': { version: '5.0.0', modules: ['amqp-connection-manager'], isEsModule: true },
  dotenv: { version: '18.0.10', modules: ['dotenv', 'dotenv/config', 'dotenv/config.js'], isEsModule: false },
  uuid: { version: '14.0.3', modules: ['uuid'], isEsModule: true },
};

/** The bundle behind `crypto.createHash`, which is loaded in the same way. */
export const HASHES = 'hashes';

export const bundleFile = (name: string) => `package-${name}.js`;

export const packageOf = (specifier: string) =>
  Object.keys(PACKAGES).find((name) => PACKAGES[name]?.modules.includes(specifier));

const LINE_COMMENT = /^[ \t]*\/\/.*/gm;
const SPECIFIER = /(?:\bfrom|\bimport|\()\s*['"`]([\w./-]+)['"`]/g;
const COMPUTED_IMPORT = /\b(?:require|import)\((?!\s*['"`][\w.:@/-]+['"`]\s*\))/;

const codeIn = (files: SourceFiles) =>
  Object.entries(files)
    .filter(([path]) => /\.[cm]?[jt]s$/.test(path))
    .map(([, source]) => source.replace(LINE_COMMENT, ''))
    .join('\n');

function importedBy(code: string): string[] {
  const mentioned = Object.keys(PACKAGES).filter((name) => code.includes(name));
  if (mentioned.length === 0 || COMPUTED_IMPORT.test(code)) return mentioned;
  const imported = new Set(Array.from(code.matchAll(SPECIFIER), ([, specifier = '']) => packageOf(specifier)));
  return mentioned.filter((name) => imported.has(name));
}

export const packagesUsedBy = (files: SourceFiles) => importedBy(codeIn(files));

/** `require` cannot wait for a download, so what it will need is read from the source beforehand. */
export function bundlesUsedBy(files: SourceFiles): string[] {
  const code = codeIn(files);
  return [...importedBy(code), ...(/\bcreateH(?:ash|mac)\b/.test(code) ? [HASHES] : [])];
}
