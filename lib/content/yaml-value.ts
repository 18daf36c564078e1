// Checks parsed YAML against a schema. The studio's forms do so in the browser too.
import type { z } from 'zod';
import { describeIssues, type Issue, PARSE_OPTIONS } from './schema-issues.ts';
import type { Place, YamlTree } from './yaml-tree.ts';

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

export interface YamlValue<Value> {
  value?: Value;
  issues: (Issue & { line: number })[];
  /** The line of the value at a path, or of the nearest thing around it. */
  lineOf(...path: PropertyKey[]): number;
}

export function valueIn<Value>(tree: YamlTree, schema: z.ZodType<Value>): YamlValue<Value> {
  if ('message' in tree) return { issues: [{ path: [], ...tree }], lineOf: () => tree.line };
  const lineOf = (...path: PropertyKey[]) => placesAlong(tree.place, path).at(-1)?.line ?? 1;
  try {
    const result = validate(tree.data, tree.place, schema);
    if (result.success) return { value: result.data, issues: [], lineOf };
    const issues = describeIssues(result.error, 'This').map((issue) => ({ ...issue, line: lineOf(...issue.path) }));
    return { issues, lineOf };
  } catch (cause) {
    // An alias may hold itself, which a schema would follow for ever.
    return { issues: [{ path: [], line: 1, message: `This is not valid YAML: ${(cause as Error).message}.` }], lineOf };
  }
}
