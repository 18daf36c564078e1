import type { StartStopwatch } from '../worker/jobs.ts';

export const startStopwatch: StartStopwatch = () => {
  const startedAt = performance.now();
  return (limitMs) => performance.now() - startedAt > limitMs;
};
