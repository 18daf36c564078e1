const UNITS: [name: string, ms: number][] = [
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
  ['second', 1000],
];

/** In the largest unit that it is a whole number of, so that nothing is rounded away. */
export function exactDuration(durationMs: number): string {
  const unit = UNITS.find(([, ms]) => durationMs >= ms && durationMs % ms === 0);
  if (!unit) return `${durationMs} ms`;
  const count = durationMs / unit[1];
  return `${count} ${unit[0]}${count === 1 ? '' : 's'}`;
}
