import { mkdirSync, rmSync } from 'node:fs';

/**
 * For copies of the database. It is private, and goes when the work or the process ends. Only a kill leaves it, in plain
 * sight, and then the next use removes it.
 */
export async function inScratchFolder<Result>(name: string, work: (dir: string) => Promise<Result>): Promise<Result> {
  const dir = `${name}.partial`;
  const remove = () => rmSync(dir, { recursive: true, force: true });
  remove();
  mkdirSync(dir, { mode: 0o700 });
  process.once('exit', remove);
  try {
    return await work(dir);
  } finally {
    process.off('exit', remove);
    remove();
  }
}
