import { LabMistake } from '../mistake.ts';
import { type Formula, nameIn, parseFormula } from './parse.ts';

/** Text that stands for itself in any field that may hold `$name`. */
export const literalText = (text: string) => text.replace(/\$(?=[a-zA-Z($])/g, '$$$$');

function closingBracket(text: string, from: number): number {
  const marks = /'[^']*'|"[^"]*"|[()]/g;
  marks.lastIndex = from;
  let depth = 1;
  for (let mark = marks.exec(text); mark; mark = marks.exec(text)) {
    if (mark[0] === '(') depth++;
    if (mark[0] === ')' && --depth === 0) return mark.index;
  }
  throw new LabMistake('A `$(` lacks its closing bracket. For a dollar sign, write `$$`.');
}

/** Cuts text at each `$name` and `$(formula)`. `$$` is a dollar sign, and so is any `$` that starts neither. */
export function parseTemplate(text: string): (string | Formula)[] {
  const marks = /\$(?:\$|\(|[a-zA-Z]\w*(?:\.\w+)*)/g;
  const parts: (string | Formula)[] = [];
  let done = 0;
  for (let mark = marks.exec(text); mark; mark = marks.exec(text)) {
    parts.push(text.slice(done, mark.index));
    if (mark[0] === '$(') {
      const end = closingBracket(text, marks.lastIndex);
      parts.push(parseFormula(text.slice(marks.lastIndex, end)));
      marks.lastIndex = end + 1;
    } else parts.push(mark[0] === '$$' ? '$' : nameIn(mark[0]));
    done = marks.lastIndex;
  }
  return [...parts, text.slice(done)].filter((part) => part !== '');
}
