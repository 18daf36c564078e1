import type { Outline } from '../../../authoring/studio/outline.ts';

export type Module = Outline['modules'][number] & { key: number };

export function moved<Item>(items: Item[], from: number, step: 1 | -1): Item[] {
  const item = items[from];
  if (item === undefined || items[from + step] === undefined) return items;
  return items.toSpliced(from, 1).toSpliced(from + step, 0, item);
}

/** One place up or down. From the edge of its module, a lesson crosses into the next. It passes those not shown. */
export function withLessonMoved(modules: Module[], folder: string, step: 1 | -1, hidden: string[] = []): Module[] {
  const at = modules.findIndex(({ lessons }) => lessons.includes(folder));
  const [home, next] = [modules[at], modules[at + step]];
  if (!home) return modules;
  const from = home.lessons.indexOf(folder);
  const lessons = moved(home.lessons, from, step);
  if (hidden.includes(home.lessons[from + step] ?? '')) {
    return withLessonMoved(modules.with(at, { ...home, lessons }), folder, step, hidden);
  }
  if (lessons !== home.lessons || !next) return modules.with(at, { ...home, lessons });
  return modules
    .with(at, { ...home, lessons: lessons.filter((other) => other !== folder) })
    .with(at + step, { ...next, lessons: step === 1 ? [folder, ...next.lessons] : [...next.lessons, folder] });
}
