import { isPersistent } from '../../grader/explain/words.ts';
import type { CopyRecord, MessageRecord } from '../../grader/history/records.ts';
import { mistakesIn } from '../../lab-format/mistake.ts';
import { factsOfMessage } from '../run/message-facts.ts';
import type { Run } from '../run/run.ts';
import type { Chip, CopyChip } from './frame.ts';

const COLOURS = 5;
const LONGEST_LABEL = 3;
/** A TTL's bar moves in this many steps, so that most frames leave a card as it was. */
const LIFE_STEPS = 20;

const known = new WeakMap<MessageRecord, Chip>();

export function chipOf(run: Run, message: MessageRecord): Chip {
  const earlier = known.get(message);
  if (earlier) return earlier;
  const facts = factsOfMessage(run, message);
  const chip = { n: facts.n, label: String(facts.n % 1000), colour: 0, isTransient: !isPersistent(message) };
  const f = run.fields().with(facts).inner('chips');
  // A message that does not fit a formula, such as a reply among requests, keeps the usual look.
  mistakesIn([], () => {
    chip.label = [...(f?.text('label') ?? chip.label)].slice(0, LONGEST_LABEL).join('');
  });
  mistakesIn([], () => {
    chip.colour = (f?.integer('colour') ?? 0) % COLOURS;
  });
  known.set(message, chip);
  return chip;
}

export const copyChip = (run: Run, copy: CopyRecord): CopyChip => ({ ...chipOf(run, copy.message), copy: copy.id });

export function waitingChip(run: Run, copy: CopyRecord): CopyChip {
  const { at, expiresAt } = copy.began;
  if (expiresAt === null) return copyChip(run, copy);
  const left = Math.max(0, expiresAt - run.world.now) / Math.max(1, expiresAt - at);
  return { ...copyChip(run, copy), life: Math.ceil(left * LIFE_STEPS) / LIFE_STEPS };
}
