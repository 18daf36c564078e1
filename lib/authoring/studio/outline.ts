// course.yaml, edited as a structure so that the author's comments and other keys stay.
import { type Document, isMap, isScalar, isSeq, parseDocument, YAMLMap } from 'yaml';
import { z } from 'zod';
import { parseYaml } from '../../content/yaml.ts';
import { Refusal } from '../../words/refusal.ts';

const text = (max: number) => z.string().trim().max(max, `A title or summary can be at most ${max} characters long.`);

export const outlineSchema = z.object({
  title: text(200),
  summary: text(1000).default(''),
  modules: z
    .array(
      z.object({
        title: text(200),
        summary: text(1000).default(''),
        /** Absent unless true, in the file and in an outline's hash. The file's is read as text. */
        optional: z
          .union([z.boolean(), z.stringbool()])
          .transform((isOptional) => isOptional || undefined)
          .optional(),
        lessons: z.array(z.string().max(500)).max(1000),
        /** Its place in the published file, for a module that is already there. */
        was: z.int().optional(),
      }),
    )
    .max(200),
});

export type Outline = z.infer<typeof outlineSchema>;

export const outlineChangeSchema = z.object({
  outline: outlineSchema,
  base: z.string().max(64),
  revision: z.int().optional(),
});

const broken = () => new Refusal(400, 'course.yaml has a mistake that must be mended in the file itself.');

/** Every scalar is read as text, so that a title such as 4.20 stays as written. */
function parse(yaml: string) {
  if (!parseYaml('course.yaml', yaml, z.object({})).value) throw broken();
  return parseDocument(yaml, { schema: 'failsafe' });
}

export function readOutline(yaml: string): Outline {
  const { data } = outlineSchema.safeParse(parse(yaml).toJS());
  if (!data) throw broken();
  return { ...data, modules: data.modules.map((module, was) => ({ ...module, was })) };
}

export type Module = Outline['modules'][number];

/** A module has no id. One that was renamed is still known by a lesson that it holds, or else by its place. */
const LIKENESSES: ((one: Module, old: Module) => boolean)[] = [
  (one, old) => one.title === old.title,
  (one, old) => one.lessons.some((lesson) => old.lessons.includes(lesson)),
  (one, old) => one.was === old.was,
];

/** An author's outline, in which each module's `was` is its place in the published file. */
export function draftedOutline(draft: string, published: string): Outline {
  const [outline, { modules }] = [readOutline(draft), readOutline(published)];
  const unclaimed = new Set(modules);
  const places = new Map<Module, number | undefined>();
  for (const isLike of LIKENESSES) {
    for (const module of outline.modules.filter((one) => !places.has(one))) {
      const old = [...unclaimed].find((each) => isLike(module, each));
      if (old && unclaimed.delete(old)) places.set(module, old.was);
    }
  }
  return { ...outline, modules: outline.modules.map((module) => ({ ...module, was: places.get(module) })) };
}

function setText(map: Pick<Document, 'get' | 'set' | 'delete'>, key: string, value: string): void {
  if (value || key === 'title') map.set(key, value);
  else map.delete(key);
  const node = map.get(key, true);
  // A node keeps its style, and several lines without quotes may not be valid YAML.
  if (isScalar(node) && node.type === 'PLAIN' && value.includes('\n')) node.type = 'QUOTE_DOUBLE';
}

export function writeOutline(yaml: string, { title, summary, modules }: Outline): string {
  const document = parse(yaml);
  const itemsOf = (node: unknown) => (isSeq(node) ? node.items : []);
  const old = itemsOf(document.get('modules')).filter(isMap);
  const lessonNodes = old.flatMap((module) => itemsOf(module.get('lessons'))).filter(isScalar);

  setText(document, 'title', title);
  setText(document, 'summary', summary);
  const nodes = modules.map((module) => {
    const node = old[module.was ?? -1]?.clone() ?? new YAMLMap();
    if (!isMap(node)) throw new Error('A module is always a map.');
    node.flow = false;
    setText(node, 'title', module.title);
    setText(node, 'summary', module.summary);
    setText(node, 'optional', module.optional ? 'true' : '');
    const lessons = module.lessons.map((folder) => lessonNodes.find(({ value }) => value === folder) ?? folder);
    node.set('lessons', document.createNode(lessons));
    return node;
  });
  document.set('modules', document.createNode(nodes));
  return document.toString({ lineWidth: 120 });
}

/** The published file with a draft's outline. Its other keys are not the outline editor's to change. */
export function withOutlineOf(draft: string, published: string): string {
  const [drafted, document] = [parse(draft), parse(published)];
  for (const key of Object.keys(outlineSchema.shape)) {
    if (drafted.has(key)) document.set(key, drafted.get(key, true));
    else document.delete(key);
  }
  return document.toString({ lineWidth: 120 });
}

export function outlineFault({ title, modules }: Outline): string | undefined {
  return !title || modules.some((module) => !module.title) ? 'The course and each module need a title.' : undefined;
}
