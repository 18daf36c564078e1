// YAML as plain data with its lines, which a thread can hand over.
import { isAlias, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, type YAMLError } from 'yaml';

export interface Place {
  line: number;
  /** A scalar, exactly as written. */
  source?: string;
  /** By key or by index. */
  within?: Map<string, Place>;
}

export type YamlTree = { data: unknown; place: Place } | { line: number; message: string };

const invalid = (line: number, reason: string, advice = '') => ({
  line,
  message: `This is not valid YAML: ${reason}.${advice}`,
});

function adviceFor({ code }: YAMLError): string {
  const needsQuotes = ['BAD_SCALAR_START', 'BLOCK_AS_IMPLICIT_KEY', 'UNEXPECTED_TOKEN'].includes(code);
  return needsQuotes ? ' Put quotes around text that starts with a symbol or holds ": ".' : '';
}

function treeOf(text: string): YamlTree {
  const lineCounter = new LineCounter();
  // The library's own check compares every key with every other.
  const document = parseDocument(text, { lineCounter, prettyErrors: false, logLevel: 'error', uniqueKeys: false });
  const lineAt = (offset: number) => Math.max(1, lineCounter.linePos(offset).line);
  const lineOf = (node: unknown, otherwise: number) => (isNode(node) && node.range ? lineAt(node.range[0]) : otherwise);

  // One slip in YAML sets off several errors, of which only the first points at it.
  const [error] = document.errors;
  if (error) return invalid(lineAt(error.pos[0]), error.message, adviceFor(error));

  const anchored = new Map<string, string | undefined>();
  let repeated: YamlTree | undefined;
  function placeOf(node: unknown, line: number): Place {
    if (isAlias(node)) return { line, source: anchored.get(node.source) };
    if (isNode(node) && node.anchor) anchored.set(node.anchor, isScalar(node) ? node.source : undefined);
    if (isScalar(node)) return { line, source: node.source };
    const within = new Map<string, Place>();
    if (isSeq(node))
      for (const [at, item] of node.items.entries()) within.set(`${at}`, placeOf(item, lineOf(item, line)));
    for (const { key, value } of isMap(node) ? node.items : []) {
      if (!isScalar(key)) continue;
      const name = String(key.value);
      if (within.has(name)) repeated ??= invalid(lineOf(key, line), `\`${name}\` is given twice`);
      within.set(name, placeOf(value, lineOf(key, line)));
    }
    return { line, within };
  }
  const place = placeOf(document.contents, lineOf(document.contents, 1));
  return repeated ?? { data: document.toJS(), place };
}

export function readYamlTree(text: string): YamlTree {
  try {
    return treeOf(text);
  } catch (cause) {
    // An alias that names nothing or expands without bound, or nesting that is deeper than the stack.
    return invalid(1, (cause as Error).message);
  }
}
