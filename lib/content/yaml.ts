import { type Document, isMap, isNode, isScalar, LineCounter, parseDocument, type YAMLError } from 'yaml';
import type { z } from 'zod';
import { readText } from './files.ts';
import { failed, type Parsed } from './problem.ts';
import { describeIssues, PARSE_OPTIONS } from './schema-issues.ts';

export interface ParsedYaml<Value> extends Parsed<Value> {
  /** The line of the value at a path, or of the nearest thing around it. */
  lineOf(...path: PropertyKey[]): number;
}

function offsetOf(document: Document, path: PropertyKey[]): number {
  if (path.length === 0) return document.contents?.range?.[0] ?? 0;
  const parent = document.getIn(path.slice(0, -1), true);
  const node = isMap(parent)
    ? parent.items.find(({ key }) => isScalar(key) && String(key.value) === path.at(-1))?.key
    : document.getIn(path, true);
  return isNode(node) && node.range ? node.range[0] : offsetOf(document, path.slice(0, -1));
}

function explain({ code, message }: YAMLError): string {
  const needsQuotes = ['BAD_SCALAR_START', 'BLOCK_AS_IMPLICIT_KEY', 'UNEXPECTED_TOKEN'].includes(code);
  const advice = needsQuotes ? ' Put quotes around text that starts with a symbol or holds ": ".' : '';
  return `This is not valid YAML: ${message}.${advice}`;
}

/** Where text is wanted, `406`, `1.10` and `true` are text, exactly as written. */
function validate<Value>(document: Document, schema: z.ZodType<Value>) {
  for (const issue of schema.safeParse(document.toJS()).error?.issues ?? []) {
    const node = issue.code === 'invalid_type' && issue.expected === 'string' && document.getIn(issue.path, true);
    if (isScalar(node)) node.value = node.source;
  }
  return schema.safeParse(document.toJS(), PARSE_OPTIONS);
}

function parseWhole<Value>(file: string, text: string, schema: z.ZodType<Value>): ParsedYaml<Value> {
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, prettyErrors: false, logLevel: 'error' });
  const lineAt = (offset: number) => Math.max(1, lineCounter.linePos(offset).line);
  const lineOf = (...path: PropertyKey[]) => lineAt(offsetOf(document, path));

  // One slip in YAML sets off several errors, of which only the first points at it.
  const [error] = document.errors;
  if (error) return { ...failed(file, lineAt(error.pos[0]), explain(error)), lineOf };
  const result = validate(document, schema);
  if (result.success) return { value: result.data, problems: [], lineOf };
  const issues = describeIssues(result.error, 'This');
  return { problems: issues.map(({ path, message }) => ({ file, line: lineOf(...path), message })), lineOf };
}

export function parseYaml<Value>(file: string, text: string, schema: z.ZodType<Value>): ParsedYaml<Value> {
  try {
    return parseWhole(file, text, schema);
  } catch (cause) {
    // An alias that names nothing or expands without bound, or nesting that is deeper than the stack.
    return { ...failed(file, 1, `This is not valid YAML: ${(cause as Error).message}.`), lineOf: () => 1 };
  }
}

export function readYaml<Value>(file: string, schema: z.ZodType<Value>): ParsedYaml<Value> {
  const { value, problems } = readText(file);
  return value === undefined ? { problems, lineOf: () => 1 } : parseYaml(file, value, schema);
}
