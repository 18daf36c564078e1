// The content under a folder, as a whole.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { dataDir } from '../hosts/node/settings.ts';

/** Tools' own folders, and databases: a backup may well have been saved in the course's folder. */
const NOT_CONTENT = /^(\.git|\.warren|\.publishing|node_modules)$|\.(db|db-wal|db-shm|partial)$/;

/** Follows no link, as the studio does not. */
export function filesIn(dir: string): string[] {
  return readdirSync(dir, { withFileTypes: true })
    .filter(({ name }) => !NOT_CONTENT.test(name) && join(dir, name) !== dataDir())
    .flatMap((entry) => {
      if (entry.isDirectory()) return filesIn(join(dir, entry.name)).map((path) => `${entry.name}/${path}`);
      return entry.isFile() ? [entry.name] : [];
    })
    .sort();
}

export function areAlike(a: string, b: string): boolean {
  const paths = filesIn(a);
  const isSame = (path: string) => readFileSync(join(a, path)).equals(readFileSync(join(b, path)));
  return paths.join('\0') === filesIn(b).join('\0') && paths.every(isSame);
}
