// Every new lesson changes course.yaml. A draft of the outline takes such changes in, and conflicts only with other outlines.
import { createHash } from 'node:crypto';
import { Refusal } from '../../words/refusal.ts';
import { withLesson } from '../scaffold/list-lesson.ts';
import { draftedOutline, type Module, type Outline, readOutline, withOutlineOf, writeOutline } from './outline.ts';

type Draft = { text: string; base: string };
type Now = { text: string; hash: string };

const lessonsOf = ({ modules }: Outline) => new Set(modules.flatMap(({ lessons }) => lessons));

/** With only these lessons, each once. */
function only(outline: Outline, lessons: Set<string>): Outline {
  const left = new Set(lessons);
  const modules = outline.modules.map((one) => ({ ...one, lessons: one.lessons.filter((name) => left.delete(name)) }));
  return { ...outline, modules };
}

const hashOf = (outline: Outline) => createHash('sha256').update(JSON.stringify(outline)).digest('hex');

/** Of what the outline editor shows, and nothing else in the file. */
export const outlineHash = (yaml: string) => hashOf(readOutline(yaml));

/** The draft on top of today's file, with exactly today's lessons: so it can neither lose one nor name another path. */
export function caughtUp({ text, base }: Draft, now: Now): Draft {
  const [mine, theirs] = [draftedOutline(text, now.text), readOutline(now.text)];
  const known = lessonsOf(mine);
  const { modules, ...head } = only(mine, lessonsOf(theirs));
  const own: Module[] = modules.map((module, was) => ({ ...module, was }));
  for (const module of theirs.modules) {
    const added = module.lessons.filter((lesson) => !known.has(lesson));
    const home = own[modules.findIndex(({ was }) => was === module.was)];
    if (home) home.lessons.push(...added);
    else if (added.length > 0) own.push({ ...module, lessons: added, was: undefined });
  }
  return {
    text: withOutlineOf(writeOutline(text, { ...head, modules: own }), now.text),
    base: hashOf(only(theirs, known)) === base ? now.hash : base,
  };
}

/** The file with one of the draft's modules, and the module's place in it. One that is new goes after its neighbour. */
function withModule(yaml: string, drafted: Module[], index: number): [string, number] {
  const module = drafted[index];
  if (!module) throw new Refusal(400, 'That module no longer exists. Choose another.');
  if (module.was !== undefined) return [yaml, module.was];
  if (!module.title) throw new Refusal(400, 'Give that module a title first.');
  const outline = readOutline(yaml);
  const at = (drafted.slice(0, index).findLast(({ was }) => was !== undefined)?.was ?? -1) + 1;
  return [
    writeOutline(yaml, { ...outline, modules: outline.modules.toSpliced(at, 0, { ...module, lessons: [] }) }),
    at,
  ];
}

/** Adds a lesson to a module of the author's outline, the last unless given, which is published with it if it is new. */
export function withNewLesson(
  own: Draft,
  now: Now,
  folder: string,
  index?: number,
): { published: string; draft: Draft } {
  const { modules } = draftedOutline(own.text, now.text);
  const [yaml, at] = modules.length > 0 ? withModule(now.text, modules, index ?? modules.length - 1) : [now.text];
  const published = withLesson(yaml, folder, at);
  const [text, hash] = [withLesson(own.text, folder, index), outlineHash(published)];
  const draft = { text: outlineHash(text) === hash ? published : text, base: own.base === now.hash ? hash : own.base };
  return { published, draft };
}
