import { type Document, isMap, isScalar } from 'yaml';

/** Sets keys of course.yaml, keeping its comments. A new key goes above the long list of modules; undefined removes one. */
export function setHead(document: Document, values: Record<string, string | string[] | undefined>): void {
  const { contents } = document;
  if (!isMap(contents)) throw new Error('course.yaml is always a map.');
  for (const [key, value] of Object.entries(values)) {
    const modules = contents.items.findIndex((pair) => isScalar(pair.key) && pair.key.value === 'modules');
    if (value === undefined) document.delete(key);
    else if (document.has(key) || modules < 1) document.set(key, value);
    else contents.items.splice(modules, 0, document.createPair(key, value));
  }
}
