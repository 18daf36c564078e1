// How often a student's page asks for an attempt's status. The hall's benchmark keeps the same pace.

export const POLL_MS = { usual: 8000, urgent: 2000 };
export const REOPENING_POLL_MS = 10_000;

/** Soon at first, when the graders are free, and then less often. */
export const gradePollMs = (timesAsked: number) => Math.min(1000 * 2 ** timesAsked, POLL_MS.usual);
