import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { statOf } from '../../content/files.ts';

function entriesOf(dir: string) {
  try {
    return readdirSync(dir, { withFileTypes: true }).filter(({ name }) => !/^(\.|node_modules$)|~$/.test(name));
  } catch {
    // It was moved while we looked.
    return [];
  }
}

function stampsIn(dir: string, stamps = new Map<string, string>()): Map<string, string> {
  for (const entry of entriesOf(dir)) {
    const path = join(dir, entry.name);
    const stats = entry.isDirectory() ? undefined : statOf(path);
    if (stats) stamps.set(path, `${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}`);
    else if (entry.isDirectory()) stampsIn(path, stamps);
  }
  return stamps;
}

/**
 * Each call gives the files that have changed, come or gone since the last. Looking costs a few milliseconds, and
 * unlike file events it works on shared and container volumes, and with editors that save by renaming.
 */
export function changeFinder(dirs: () => string[]): () => string[] {
  const look = () => new Map(dirs().flatMap((dir) => [...stampsIn(dir)]));
  let before = look();
  return () => {
    const [old, now] = [before, look()];
    before = now;
    return [...new Set([...old.keys(), ...now.keys()])].filter((path) => old.get(path) !== now.get(path));
  };
}
