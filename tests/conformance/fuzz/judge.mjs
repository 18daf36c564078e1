// Decides whether two brokers differ on a sequence, or whether the real one merely differs from itself.
import { differences } from '../lib/observations.mjs';
import { PATIENT_MS, play } from './play.mjs';

const REPLAYS = 3;
const RACE_REPLAYS = 12;

/** The first step at which two plays differ, or Infinity. */
export function firstDifference(one, other) {
  const step = one.findIndex((seen, index) => differences(seen, other[index]).length > 0);
  return step === -1 ? Number.POSITIVE_INFINITY : step;
}

const agree = (one, other) => firstDifference(one, other) === Number.POSITIVE_INFINITY;
const playPatiently = (operations, broker) => play(operations, { ...broker, pauseMs: PATIENT_MS });
const replays = (count, operations, broker) =>
  Promise.all(Array.from({ length: count }, () => playPatiently(operations, broker)));

/**
 * Plays a sequence on both brokers, and again with patient barriers if they disagree. The verdict is one of:
 * - `same`: they agreed at once.
 * - `realVaried`: the real broker did not repeat itself, and one of its plays is what the subject did.
 * - `subjectVaried`: the subject agreed only when given more time.
 * - `undecided`: the real broker did not repeat itself, and none of its plays is what the subject did.
 * - `different`: at `step`, every real play saw `expected`, and the subject saw `actual`.
 */
export async function judge(operations, { real, subject }) {
  const [first, hurried] = await Promise.all([play(operations, real), play(operations, subject)]);
  if (agree(first, hurried)) return { verdict: 'same' };
  const outcome = (verdict, expected, actual) => {
    const step = firstDifference(expected, actual);
    return { verdict, step, expected: expected[step], actual: actual[step] };
  };

  const patient = [];
  let actual;
  for (const count of [1, REPLAYS - 1, RACE_REPLAYS]) {
    patient.push(...(await replays(count, operations, real)));
    if (patient.some((steps) => agree(steps, hurried))) return outcome('realVaried', first, hurried);
    actual ??= await playPatiently(operations, subject);
    if ([first, ...patient].some((steps) => agree(steps, actual))) return outcome('subjectVaried', actual, hurried);
    const step = Math.max(...[first, ...patient].map((steps) => firstDifference(steps, actual)));
    const isSteady = patient.every((steps) => firstDifference(steps, patient[0]) > step);
    if (patient.length >= REPLAYS && isSteady) return outcome('different', patient[0], actual);
  }
  return outcome('undecided', patient[0], actual);
}
