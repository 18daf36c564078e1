import type { GoalResult } from '../report.ts';

const SENTENCE = /(?:`[^`]*`|.)+?(?:[.?!](?= |$)|$) ?/gs;
/** Such a sentence is about its own goal's subject, so the same words are not the same cause. */
const OF_ITS_OWN_GOAL = /^(?:It|That) /;

/** For showing: a cause that made several goals miss is told under the first, and the others point to it. */
export function toldOnce(goals: GoalResult[]): GoalResult[] {
  const tellers = new Map<string, string>();
  return goals.map((goal) => {
    if (goal.met || !goal.why) return goal;
    const sentences = Array.from(goal.why.matchAll(SENTENCE), ([sentence]) => sentence.trim());
    const [lead = ''] = sentences;
    const teller = OF_ITS_OWN_GOAL.test(lead) ? undefined : tellers.get(lead);
    const fresh = sentences.filter((sentence) => !tellers.has(sentence));
    for (const sentence of fresh) tellers.set(sentence, goal.title);
    if (teller === undefined) return goal;
    return { ...goal, why: [`The cause is the same as for “${teller}”.`, ...fresh].join(' ') };
  });
}
