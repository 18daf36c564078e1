import type { z } from 'zod';
import { OVER_LIMIT } from '../hosts/pool/job-thread.ts';
import { readText } from './files.ts';
import { failed, firstProblems, type Parsed } from './problem.ts';
import { describeIssues, PARSE_OPTIONS } from './schema-issues.ts';
import { memoryOf } from './threads/remembered.ts';
import { contentThread, READING_LIMIT, TOO_SLOW } from './threads/threads.ts';
import { type Place, readYamlTree, type YamlTree } from './yaml-tree.ts';

export interface ParsedYaml<Value> extends Parsed<Value> {
  /** The line of the value at a path, or of the nearest thing around it. */
  lineOf(...path: PropertyKey[]): number;
}

const readAhead = () => memoryOf<YamlTree>('yaml');

/** Parses a user's text in a thread, so that `parseYaml`, which cannot wait, has only to validate it. */
export async function readYamlAhead(text: string): Promise<void> {
  if (readAhead().get(text)) return;
  const tree = await contentThread('drafts')
    .run('readYamlTree', [text], READING_LIMIT)
    // Nesting may be too deep to hand over.
    .catch((cause: Error) => ({ line: 1, message: `This is not valid YAML: ${cause.message}.` }));
  readAhead().set(text, tree === OVER_LIMIT ? { line: 1, message: TOO_SLOW } : tree);
}

function placesAlong(place: Place, [step, ...rest]: PropertyKey[]): Place[] {
  const next = step === undefined ? undefined : place.within?.get(String(step));
  return next ? [place, ...placesAlong(next, rest)] : [place];
}

type Holder = Record<PropertyKey, unknown>;

/** Where text is wanted, `406`, `1.10` and `true` are text, exactly as written. */
function validate<Value>(data: unknown, place: Place, schema: z.ZodType<Value>) {
  const root: Holder = { data: structuredClone(data) };
  const first = schema.safeParse(root.data);
  if (first.success) return first;
  for (const issue of first.error.issues) {
    if (issue.code !== 'invalid_type' || issue.expected !== 'string') continue;
    const source = placesAlong(place, issue.path)[issue.path.length]?.source;
    if (source === undefined) continue;
    const steps = ['data', ...issue.path];
    const holder = steps.slice(0, -1).reduce((outer: Holder, step) => outer[step] as Holder, root);
    holder[issue.path.at(-1) ?? 'data'] = source;
  }
  return schema.safeParse(root.data, PARSE_OPTIONS);
}

export function parseYaml<Value>(file: string, text: string, schema: z.ZodType<Value>): ParsedYaml<Value> {
  const tree = readAhead().get(text) ?? readYamlTree(text);
  if ('message' in tree) return { ...failed(file, tree.line, tree.message), lineOf: () => tree.line };
  const lineOf = (...path: PropertyKey[]) => placesAlong(tree.place, path).at(-1)?.line ?? 1;
  try {
    const result = validate(tree.data, tree.place, schema);
    if (result.success) return { value: result.data, problems: [], lineOf };
    const issues = describeIssues(result.error, 'This');
    const problems = issues.map(({ path, message }) => ({ file, line: lineOf(...path), message }));
    return { problems: firstProblems(problems), lineOf };
  } catch (cause) {
    // An alias may hold itself, which a schema would follow for ever.
    return { ...failed(file, 1, `This is not valid YAML: ${(cause as Error).message}.`), lineOf };
  }
}

export function readYaml<Value>(file: string, schema: z.ZodType<Value>): ParsedYaml<Value> {
  const { value, problems } = readText(file);
  return value === undefined ? { problems, lineOf: () => 1 } : parseYaml(file, value, schema);
}
