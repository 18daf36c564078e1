import { relative, sep } from 'node:path';
import { courseDirsIn } from '../../content/catalog.ts';
import { compileLesson } from '../../content/mdx/compile.ts';
import { byPlace, type Probe, probesIn, structureRemarks } from '../check-content.ts';
import type { CheckContext } from '../check-lab.ts';
import { error, type Remark } from '../remark.ts';
import { isInside, type Scope, scopeOf } from '../scope.ts';
import { changeFinder } from './changes.ts';
import type { DevBoard } from './state.ts';

const LOOK_EVERY_MS = 120;

/** Keeps a board up to date with a folder of content: at once with each save, and then with what `warren check` finds. */
export class Watcher {
  private readonly findChanges: () => string[];
  private readonly played = new Map<string, Remark[]>();
  private structure: Remark[] = [];
  private queue: Probe[] = [];
  private playing: Probe | undefined;
  private broken = new Map<string, string>();
  private timer: NodeJS.Timeout | undefined;
  private isStopped = false;

  constructor(
    private readonly dir: string,
    private readonly context: CheckContext,
    private readonly board: DevBoard,
    /** Hears the remarks whenever nothing is left to check. */
    private readonly onChecked: (remarks: Remark[]) => void,
  ) {
    this.findChanges = changeFinder(() => courseDirsIn(dir));
    void this.update([]);
  }

  stop(): void {
    this.isStopped = true;
    this.queue = [];
    clearTimeout(this.timer);
  }

  private look(): void {
    if (this.isStopped) return;
    this.timer = setTimeout(() => {
      const changed = this.findChanges();
      if (changed.length > 0) void this.update(changed);
      else this.look();
    }, LOOK_EVERY_MS);
  }

  private async update(changed: string[]): Promise<void> {
    try {
      const scope = scopeOf(this.dir);
      const isTouched = (path: string) => changed.some((file) => isInside(file, path));
      if (changed.length > 0) {
        await this.findBroken(scope, isTouched);
        this.board.post({ savedAt: Date.now(), broken: [...this.broken.values()], isChecking: true });
      }
      const probes = probesIn(scope, this.context);
      for (const path of this.played.keys()) {
        if (isTouched(path) || !probes.some((probe) => probe.path === path)) this.played.delete(path);
      }
      this.structure = await structureRemarks(scope);
      const unplayed = probes.filter(({ path }) => !this.played.has(path));
      this.queue = unplayed.sort((a, b) => Number(isTouched(b.path)) - Number(isTouched(a.path)));
    } catch (cause) {
      this.structure = [this.mishap(this.dir, cause)];
      this.queue = [];
    }
    this.publish();
    void this.playQueue();
    this.look();
  }

  private async findBroken({ courses, lessons }: Scope, isTouched: (path: string) => boolean): Promise<void> {
    const broken = new Map<string, string>();
    // A course that cannot be read has lost its lessons, and perhaps its address.
    for (const { dir, modules, problems } of courses) {
      if (modules.length === 0 && problems.length > 0) broken.set(dir, '/courses');
    }
    for (const { file, href } of lessons.filter((lesson) => isTouched(lesson.file) || this.broken.has(lesson.file))) {
      if (!(await compileLesson(file)).value) broken.set(file, href);
    }
    this.broken = broken;
  }

  private async playQueue(): Promise<void> {
    while (!this.playing && this.queue[0]) {
      const probe = this.queue[0];
      this.playing = probe;
      const remarks = await probe.play().catch((cause) => [this.mishap(probe.path, cause)]);
      this.playing = undefined;
      // A save meanwhile makes a new queue, and this result may be out of date.
      if (this.queue[0] !== probe) continue;
      this.queue.shift();
      this.played.set(probe.path, remarks);
      this.publish();
    }
  }

  private mishap(file: string, cause: unknown): Remark {
    return error({ file, line: 1 }, `This could not be checked: ${cause instanceof Error ? cause.message : cause}`);
  }

  private publish(): void {
    const remarks = [...this.structure, ...[...this.played.values()].flat()].sort(byPlace);
    const near = (file: string) => relative(this.dir, file).split(sep).join('/') || '.';
    const isChecking = this.queue.length > 0;
    this.board.post({ remarks: remarks.map((remark) => ({ ...remark, file: near(remark.file) })), isChecking });
    if (!isChecking) this.onChecked(remarks);
  }
}
