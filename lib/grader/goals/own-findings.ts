// For what a lab says in its own words.
import type { Finding } from './finding.ts';

export const missed = (reason: Omit<Finding, 'met'>): Finding => ({ met: false, ...reason });

/** Adds what only the lab knows, such as what the miss would cost, to the reason that a check gives. */
export const advise = (finding: Finding, advice: string): Finding =>
  finding.met ? finding : { ...finding, why: finding.why ? `${finding.why} ${advice}` : advice };
