// The built site imports packages by hashed names, through links in .next/node_modules. npm packs no links.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const plain = (name) => name.replace(/-[\da-f]{16}$/, '');

const packagesIn = (dir) =>
  readdirSync(dir).flatMap((name) =>
    name.startsWith('@') ? readdirSync(join(dir, name)).map((inner) => `${name}/${inner}`) : [name],
  );

/** Makes the site import each by its own name, which works in a checkout too. */
export function nameExternalsPlainly(root) {
  const hashed = packagesIn(join(root, '.next/node_modules'));
  const { dependencies } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  const missing = hashed.map(plain).filter((name) => !Object.hasOwn(dependencies, name));
  if (missing.length > 0) throw new Error(`The site imports ${missing.join(', ')}, which must be in "dependencies".`);

  const server = join(root, '.next/server');
  for (const name of readdirSync(server, { recursive: true }).filter((each) => each.endsWith('.js'))) {
    const before = readFileSync(join(server, name), 'utf8');
    const after = hashed.reduce((text, each) => text.replaceAll(each, plain(each)), before);
    if (after !== before) writeFileSync(join(server, name), after);
  }
}
