import type { GoalResult } from '../report.ts';

const SENTENCE = /(?:`[^`]*`|.)+?(?:[.?!](?= |$)|$) ?/gs;
/** Such a sentence is about its own goal's subject, so the same words are the same cause only for the same miss. */
const OF_ITS_OWN_GOAL = /^(?:It|That) /;

/** For showing: a cause that made several goals miss is told under the first, and the others point to it. */
export function toldOnce(goals: GoalResult[]): GoalResult[] {
  const tellers = new Map<string, string>();
  return goals.map((goal) => {
    if (goal.met || !goal.why) return goal;
    const sentences = Array.from(goal.why.matchAll(SENTENCE), ([sentence]) => sentence.trim());
    const keyOf = (sentence: string) =>
      OF_ITS_OWN_GOAL.test(sentence) ? `${goal.expected} ${goal.seen} ${sentence}` : sentence;
    const teller = tellers.get(keyOf(sentences[0] ?? ''));
    const fresh = sentences.filter((sentence) => !tellers.has(keyOf(sentence)));
    for (const sentence of fresh) tellers.set(keyOf(sentence), goal.title);
    if (teller === undefined) return goal;
    return { ...goal, why: [`The cause is the same as for “${teller}”.`, ...fresh].join(' ') };
  });
}
