import type { z } from 'zod';
import { OVER_LIMIT } from '../hosts/pool/job-thread.ts';
import { readText } from './files.ts';
import { firstProblems, type Parsed } from './problem.ts';
import { memoryOf } from './threads/remembered.ts';
import { contentThread, READING_LIMIT, TOO_SLOW } from './threads/threads.ts';
import { readYamlTree, type YamlTree } from './yaml-tree.ts';
import { valueIn, type YamlValue } from './yaml-value.ts';

export type ParsedYaml<Value> = Parsed<Value> & Pick<YamlValue<Value>, 'lineOf'>;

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

export function parseYaml<Value>(file: string, text: string, schema: z.ZodType<Value>): ParsedYaml<Value> {
  const { issues, ...read } = valueIn(readAhead().get(text) ?? readYamlTree(text), schema);
  return { ...read, problems: firstProblems(issues.map(({ line, message }) => ({ file, line, message }))) };
}

export function readYaml<Value>(file: string, schema: z.ZodType<Value>): ParsedYaml<Value> {
  const { value, problems } = readText(file);
  return value === undefined ? { problems, lineOf: () => 1 } : parseYaml(file, value, schema);
}
