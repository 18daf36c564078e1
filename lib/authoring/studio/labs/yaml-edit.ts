// Changes one value of a YAML text, and leaves its comments and the rest as they were.
import { type Document, isCollection, isMap, isNode, isScalar, isSeq, parseDocument, visit } from 'yaml';

export type Path = (string | number)[];

export type Edit =
  /** `undefined` removes it. A new key goes before the first of `before` that is there. */
  | { set: Path; to: unknown; before?: string[] }
  | { insert: Path; at: number; value: unknown; before?: string[] }
  | { move: Path; from: number; to: number };

export const YAML_STYLE = { lineWidth: 120, singleQuote: true } as const;

/** Undefined unless it is sound YAML. */
export function yamlValue(text: string): unknown {
  try {
    const document = parseDocument(text, { logLevel: 'silent' });
    return document.errors.length > 0 ? undefined : document.toJS();
  } catch {
    return undefined;
  }
}

/** A form shows each use of an alias as a value of its own, so an edit must not reach the others. */
export function openDocument(text: string): Document {
  const document: Document = parseDocument(text, { logLevel: 'silent' });
  visit(document, {
    Alias(_, alias) {
      const { comment, commentBefore } = alias;
      const copy = document.createNode(alias.toJS(document), { aliasDuplicateObjects: false });
      return Object.assign(copy, { comment, commentBefore });
    },
  });
  return document;
}

/** Text in which a plain or folded style would not keep every space and line as typed. */
const styleOf = (text: string) =>
  /^\S.*\n/.test(text) && !/[^\S\n]\n|[^\P{Cc}\n]|[\u2028\u2029\ufeff]|\s$/u.test(text)
    ? 'BLOCK_LITERAL'
    : /[\p{Cc}\u2028\u2029\ufeff]|^\s|\s$/u.test(text)
      ? 'QUOTE_DOUBLE'
      : undefined;

function nodeFor(document: Document, value: unknown) {
  const node = document.createNode(value, { aliasDuplicateObjects: false });
  visit(node, {
    Scalar(_, scalar) {
      if (typeof scalar.value === 'string') scalar.type = styleOf(scalar.value);
    },
  });
  return node;
}

function set(document: Document, path: Path, value: unknown, before: string[] = []): void {
  const old = document.getIn(path, true);
  const node = nodeFor(document, value);
  if (isNode(old))
    Object.assign(node, { comment: old.comment, commentBefore: old.commentBefore, spaceBefore: old.spaceBefore });
  if (isCollection(node) && isCollection(old)) node.flow = old.flow && old.items.length > 0;
  const [parentPath, key] = [path.slice(0, -1), path.at(-1)];
  if (!isCollection(document.getIn(parentPath, true))) {
    if (parentPath.length > 0) set(document, parentPath, {});
    else document.contents = document.createNode({});
  }
  const parent = document.getIn(parentPath, true);
  if (isCollection(parent) && parent.items.length === 0) parent.flow = false;
  const next = isMap(parent)
    ? parent.items.findIndex((pair) => isScalar(pair.key) && before.includes(String(pair.key.value)))
    : -1;
  if (isMap(parent) && !parent.has(key) && next >= 0) parent.items.splice(next, 0, document.createPair(key, node));
  else document.setIn(path, node);
}

function apply(document: Document, edit: Edit): void {
  if ('set' in edit) {
    if (edit.to !== undefined) set(document, edit.set, edit.to, edit.before);
    else if (document.hasIn(edit.set)) document.deleteIn(edit.set);
    return;
  }
  const list = document.getIn('insert' in edit ? edit.insert : edit.move, true);
  if ('insert' in edit) {
    if (isSeq(list) && list.items.length > 0) list.items.splice(edit.at, 0, nodeFor(document, edit.value));
    else set(document, edit.insert, [edit.value], edit.before);
  } else if (isSeq(list)) {
    // The comment above a list's first entry is read as the list's, but it is about that entry.
    const [first] = list.items;
    if (isNode(first) && list.commentBefore)
      [first.commentBefore, list.commentBefore] = [list.commentBefore, undefined];
    list.items.splice(edit.to, 0, ...list.items.splice(edit.from, 1));
  }
}

/** Text that is not YAML stays as it is. */
export function edited(text: string, ...edits: Edit[]): string {
  const document = openDocument(text);
  if (document.errors.length > 0) return text;
  for (const edit of edits) apply(document, edit);
  return document.toString(YAML_STYLE);
}
