import type { PolicyEntry } from '../broker/definitions/entries.ts';
import { compilePattern } from '../broker/policies/policies.ts';

/** The text that every match starts with, as far as the pattern plainly says so. */
function prefixOf(pattern: string): string {
  if (pattern.includes('|')) return '';
  const literal = /^\^((?:(?:[\w:/ -]|\\[.:/_-])(?![*?{]))*)/.exec(pattern)?.[1] ?? '';
  return literal.replaceAll('\\', '');
}

/** Finds the policies whose pattern fits a name, without trying each of thousands on each of thousands of names. */
export class PolicyIndex {
  private readonly byPrefix = new Map<string, { policy: PolicyEntry; regex: RegExp }[]>();
  private readonly lengths = new Set<number>();

  constructor(policies: PolicyEntry[]) {
    for (const policy of policies) {
      const [prefix, entry] = [prefixOf(policy.pattern), { policy, regex: compilePattern(policy.pattern) }];
      if (!this.byPrefix.get(prefix)?.push(entry)) this.byPrefix.set(prefix, [entry]);
      this.lengths.add(prefix.length);
    }
  }

  /** The highest priority first. */
  matching(name: string): PolicyEntry[] {
    return [...this.lengths]
      .flatMap((length) => (length <= name.length && this.byPrefix.get(name.slice(0, length))) || [])
      .flatMap(({ policy, regex }) => (regex.test(name) ? policy : []))
      .sort((a, b) => b.priority - a.priority);
  }
}
