import { existsSync, readFileSync, realpathSync } from 'node:fs';
import type { StartStopwatch } from '../worker/jobs.ts';

const OWN_STAT = '/proc/thread-self/stat';
const MS_PER_TICK = 10;

/** Where any thread can read the calling thread's processor time. Only Linux has such a file, and Node 20 has no call for it. */
export const threadStatFile = () => (existsSync(OWN_STAT) ? realpathSync(OWN_STAT) : undefined);

function cpuMs(statFile: string | undefined): number {
  if (!statFile) return (process.cpuUsage().user + process.cpuUsage().system) / 1000;
  try {
    const [user = 0, system = 0] = readFileSync(statFile, 'latin1')
      .replace(/^.*\) /s, '')
      .split(' ')
      .slice(11, 13)
      .map(Number);
    return (user + system) * MS_PER_TICK;
  } catch {
    // The thread has just ended, and its owner is about to hear of that.
    return 0;
  }
}

/** Time that the machine gave to other work does not count, so a busy host cannot cut an honest run short. */
export const stopwatchOf =
  (statFile: string | undefined): StartStopwatch =>
  () => {
    const [startedAt, cpuAtStart] = [performance.now(), cpuMs(statFile)];
    return (limitMs) => performance.now() - startedAt > limitMs && cpuMs(statFile) - cpuAtStart > limitMs;
  };
