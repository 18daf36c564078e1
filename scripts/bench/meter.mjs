// Loaded into a server that is being timed. A stall is the CPU time that the main thread uses between two turns of a
// timer, so other work on the machine does not lengthen it.
import { readFileSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';

const mainThreadMs = () => Number.parseInt(readFileSync('/proc/thread-self/schedstat', 'utf8'), 10) / 1e6;

if (isMainThread && process.send) {
  let [before, stallMs, used] = [mainThreadMs(), 0, process.cpuUsage()];
  const look = () => {
    const now = mainThreadMs();
    stallMs = Math.max(stallMs, now - before);
    before = now;
  };
  setInterval(look, 5).unref();
  process.on('message', () => {
    look();
    const { user, system } = process.cpuUsage(used);
    process.send({ cpuMs: (user + system) / 1000, stallMs });
    [stallMs, used] = [0, process.cpuUsage()];
  });
}
