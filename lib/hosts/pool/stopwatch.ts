import type { StartStopwatch } from '../worker/jobs.ts';

function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Time that the machine gave to other processes does not count, so a busy host cannot cut an honest run short. */
export const startStopwatch: StartStopwatch = () => {
  const [startedAt, cpuAtStart] = [performance.now(), cpuMs()];
  return (limitMs) => performance.now() - startedAt > limitMs && cpuMs() - cpuAtStart > limitMs;
};
