// Finds where a program's source holds a message that amqplib gave it.
import { lastOffsetOf, type SourceScan, type Span } from './source-scan.ts';

/** A variable's name or a destructuring pattern, and the code in which it stands for a message. */
export interface MessageScope {
  binding: Span;
  body: Span;
}

/** More would cost time, and find nothing new. */
const MOST_SCOPES = 40;

const spanOf = ({ code }: SourceScan, from: number, to: number): Span => ({ text: code.slice(from, to), offset: from });

/** The parameter at `position` of the function that is written at `start`. */
function scopeOfFunction(scan: SourceScan, start: number, position: number): MessageScope | undefined {
  const { code } = scan;
  const head = /(?:async\s*)?(?:function\s*[\w$]*\s*)?\(|(?:async\s+)?([\w$]+)\s*(?==>)/y;
  head.lastIndex = start;
  const match = head.exec(code);
  if (!match) return undefined;
  const [, bare] = match;
  const binding = bare ? [{ text: bare, offset: start }][position] : scan.itemsIn(lastOffsetOf(match))[position];
  const opening = /\s*(?:=>\s*\{?|\{)/y;
  opening.lastIndex = bare ? head.lastIndex : scan.endOf(lastOffsetOf(match));
  const open = opening.exec(code);
  if (!binding || !open) return undefined;
  const from = lastOffsetOf(open);
  const lineEnd = code.indexOf('\n', from + 1);
  const to = code[from] === '{' ? scan.endOf(from) : lineEnd < 0 ? code.length : lineEnd;
  // A type may follow the name.
  const text = /^[\w$]+/.exec(binding.text)?.[0] ?? binding.text;
  return { binding: { ...binding, text }, body: spanOf(scan, from, to) };
}

/** Where each of the file's named functions is written. */
function functionsIn({ code }: SourceScan): Map<string, number> {
  const declared = Array.from(
    code.matchAll(/\bfunction\s+([\w$]+)/g),
    ({ 1: name = '', index }) => [name, index] as const,
  );
  const assigned = Array.from(
    code.matchAll(/\b(?:const|let|var)\s+([\w$]+)\s*=\s*/g),
    (match) => [match[1] ?? '', match.index + match[0].length] as const,
  );
  return new Map([...assigned, ...declared]);
}

/** Whether the name is given to something else in there. */
function isRebound({ binding, body }: MessageScope): boolean {
  const name = binding.text.replaceAll('$', '\\$');
  if (!/^[\w$]+$/.test(binding.text)) return false;
  return new RegExp(`(?<![\\w$.])${name}\\s*(?:=(?!=)|\\)\\s*=>)|\\b(?:const|let|var)\\s+${name}\\b`).test(body.text);
}

/** Consumers' callbacks, the results of `get`, and the file's own functions that they are handed to. */
export function messageScopes(scan: SourceScan): MessageScope[] {
  const { code } = scan;
  const functions = functionsIn(scan);
  const scopes: MessageScope[] = [];
  const add = (scope: MessageScope | undefined) => {
    if (!scope || scopes.length >= MOST_SCOPES || isRebound(scope)) return;
    if (!scopes.some(({ binding }) => binding.offset === scope.binding.offset)) scopes.push(scope);
  };
  for (const call of code.matchAll(/\.consume\(/g)) {
    const callback = scan.itemsIn(lastOffsetOf(call))[1];
    if (callback) add(scopeOfFunction(scan, functions.get(callback.text) ?? callback.offset, 0));
  }
  for (const call of code.matchAll(/\b(\w{1,80})\s*=\s*await\s+(?:ch|\w{0,40}[cC]han\w{0,40})\.get\(/g)) {
    const from = scan.endOf(lastOffsetOf(call));
    add({ binding: { text: call[1] ?? '', offset: call.index }, body: spanOf(scan, from, scan.blockEndAt(from)) });
  }
  for (const { binding, body } of scopes) {
    for (const call of body.text.matchAll(/(?<![\w$.])([\w$]+)\(/g)) {
      const start = functions.get(call[1] ?? '');
      if (start === undefined) continue;
      const position = scan.itemsIn(body.offset + lastOffsetOf(call)).findIndex(({ text }) => text === binding.text);
      if (position >= 0) add(scopeOfFunction(scan, start, position));
    }
  }
  return scopes;
}
