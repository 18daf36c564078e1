// Builds Monaco, its workers, and the type definitions behind its completions and hover docs.
import { readdirSync, readFileSync } from 'node:fs';
import { PACKAGES } from '../../lib/sandbox/packages.ts';
import { annotateTypes, unusedDocs } from '../../lib/ui/workbench/editor/vendor/annotate-types.ts';
import { bundle, publish } from './vendor.ts';

/** Large parts of Node that the sandbox lacks, and which completions should therefore not offer. */
const UNAVAILABLE = /^(ts5\.6|child_process|cluster|dgram|dns|http|inspector|perf_hooks|repl|test|v8|vm|worker|zlib)/;

function definitionsOf(packageName: string, wanted: (path: string) => boolean) {
  const folder = `node_modules/${packageName}`;
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((path) => path.replaceAll('\\', '/'))
    .filter((path) => path.endsWith('.d.ts') && wanted(path))
    .sort()
    .map((path) => ({ filePath: `file:///${folder}/${path}`, content: readFileSync(`${folder}/${path}`, 'utf8') }));
}

function documentedAmqplib() {
  const used = new Set<string>();
  const files = definitionsOf('amqplib', () => true).map((file) => ({
    ...file,
    content: annotateTypes(file.content, used),
  }));
  const unused = unusedDocs(used);
  if (unused.length > 0) throw new Error(`amqplib no longer declares ${unused.join(', ')}: update amqplib-docs.ts.`);
  return files;
}

/** The checker finds a package's entry through its manifest. amqp-connection-manager's types need promise-breaker's. */
const packageTypes = () =>
  [...Object.keys(PACKAGES), 'promise-breaker'].flatMap((name) => {
    const { types } = JSON.parse(readFileSync(`node_modules/${name}/package.json`, 'utf8'));
    const manifest = { filePath: `file:///node_modules/${name}/package.json`, content: JSON.stringify({ types }) };
    return [manifest, ...definitionsOf(name, () => true)];
  });

const types = [
  ...documentedAmqplib(),
  ...packageTypes(),
  ...definitionsOf('@types/node', (path) => !UNAVAILABLE.test(path)),
];
const entryPoints = ['monaco', 'editor.worker', 'ts.worker'].map((name) => `lib/ui/workbench/editor/vendor/${name}.ts`);

// Without splitting, an editor that has opened needs no more files, so it keeps working when the network drops.
const files = await bundle({ entryPoints, loader: { '.ttf': 'file' } });
await publish('editor', { ...files, 'types.json': JSON.stringify(types) });
