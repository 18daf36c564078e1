import { commandWords } from '../../broker/ctl/invocation.ts';
import { shellCommands } from '../../grader/story/shell-commands.ts';
import { LabMistake } from '../mistake.ts';

const LONGEST_NAME = 255;
/** Allows two open repetitions, such as `.*`, and a few choices. */
const MOST_WAYS = 16 * LONGEST_NAME ** 2;

/** An upper bound on the ways in which a backtracking matcher can try a pattern at one place in a name. */
function waysToMatch(pattern: string): number {
  if (/\\[1-9k]/.test(pattern)) return Number.POSITIVE_INFINITY;
  const marks = pattern.replace(/\\.|\[(?:\\.|[^\]\\])*\]?/gs, 'x').replaceAll('(?', '(');
  const groups = [{ before: 0, ways: 1 }];
  let last = 1;
  for (const mark of marks) {
    const group = groups.at(-1) as (typeof groups)[number];
    if ('*+{'.includes(mark) && last > 1) return Number.POSITIVE_INFINITY;
    last = 1;
    if ('*+{'.includes(mark)) group.ways *= LONGEST_NAME;
    else if (mark === '?') group.ways *= 2;
    else if (mark === '|') Object.assign(group, { before: group.before + group.ways, ways: 1 });
    else if (mark === '(') groups.push({ before: 0, ways: 1 });
    else if (mark === ')' && groups.length > 1) {
      groups.pop();
      last = group.before + group.ways;
      (groups.at(-1) as typeof group).ways *= last;
    }
  }
  return groups.reduce((total, { before, ways }) => total * (before + ways), 1);
}

function isJson(word: string): boolean {
  try {
    return typeof JSON.parse(word) === 'object' && word.trimStart().startsWith('{');
  } catch {
    return false;
  }
}

function wordsOf(command: string): string[] {
  try {
    return commandWords(command);
  } catch {
    throw new LabMistake('A command has a quotation mark that is not closed, or ends with a backslash.');
  }
}

/** A policy's pattern is the one regular expression that an author can write, and it must not be able to run away. */
export function checkCommands(lines: string): void {
  for (const words of shellCommands(lines).map(({ text }) => wordsOf(text))) {
    if (!words.includes('set_policy') && !words.includes('set_operator_policy')) continue;
    const slow = words.find((word) => waysToMatch(word) > MOST_WAYS && !isJson(word));
    if (slow === undefined) continue;
    throw new LabMistake(
      `The pattern \`${slow.slice(0, 60)}\` could take too long to match. Use at most two of \`*\` and \`+\`, and neither on a group that has choices or repeats.`,
    );
  }
}
