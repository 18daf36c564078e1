import { existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { SourceFiles } from '../../sandbox/source.ts';

const asideOf = (file: string) => `${file}.before-warren`;

/** Puts a lab's input in the student's folder. A file of theirs by the same name is moved aside, and back afterwards. */
export class InputFiles {
  private readonly placed = new Set<string>();

  constructor(private readonly dir: string) {}

  put(files: SourceFiles): void {
    for (const [name, text] of Object.entries(files)) {
      const file = join(this.dir, name);
      // One that is already aside was left by a run that was killed, and is the student's.
      if (!this.placed.has(file) && existsSync(file) && !existsSync(asideOf(file))) renameSync(file, asideOf(file));
      this.placed.add(file);
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, text);
    }
  }

  restore(): void {
    for (const file of this.placed) {
      if (existsSync(asideOf(file))) renameSync(asideOf(file), file);
      else rmSync(file, { force: true });
    }
    this.placed.clear();
  }
}
