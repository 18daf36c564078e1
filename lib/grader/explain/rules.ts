import type { Explanation, Topic } from './explanation.ts';

/** A pattern, its explanation with `$1` for what the pattern caught, and a topic. The first match wins. */
export type Rule = [pattern: RegExp, text: string, topic?: Topic];

export function explainBy(rules: Rule[], message: string): Explanation | undefined {
  for (const [pattern, template, topic] of rules) {
    const match = pattern.exec(message);
    if (match) return { text: template.replace(/\$(\d)/g, (_, group) => match[Number(group)] ?? ''), topic };
  }
  return undefined;
}
