// Gives each linked course its turns, for as long as the site runs. With no course linked, it calls nobody.
import { setTimeout as sleep } from 'node:timers/promises';
import { database } from '../../../db/database.ts';
import { giveWay } from '../../../hosts/node/give-way.ts';
import { log } from '../../../hosts/node/log.ts';
import { forgetExpired } from '../launch/login.ts';
import { REST_MS, takeTurn } from './turn.ts';
import { syncRequests } from './wake.ts';

const TIDY_EVERY_MS = 10 * 60_000;

const complain = (error: unknown) => log('error', 'lms', { error });

/** Gives the function that stops it, which waits a while for the requests that are under way. */
export function startSync(): (withinMs: number) => Promise<void> {
  /** Each course has a loop of its own, so an LMS that hangs holds up no other. */
  const loops = new Map<string, { alarm: AbortController; done: Promise<void> }>();
  let [linked, isStopping] = [new Set<string>(), false];

  async function run(id: string, own: { alarm: AbortController }): Promise<void> {
    while (!isStopping && linked.has(id)) {
      own.alarm = new AbortController();
      await giveWay();
      const restMs = await takeTurn(id, () => isStopping).catch((error) => complain(error) ?? REST_MS.usual);
      await sleep(restMs, undefined, { signal: own.alarm.signal, ref: false }).catch(() => {});
    }
    loops.delete(id);
  }

  function begin(id: string): void {
    linked.add(id);
    if (loops.has(id)) return;
    const own = { alarm: new AbortController(), done: Promise.resolve() };
    loops.set(id, own);
    own.done = run(id, own);
  }

  function wake(id: string): void {
    loops.get(id)?.alarm.abort();
    begin(id);
  }

  async function findCourses(): Promise<void> {
    const courses = await (await database()).ltiCourse.findMany({
      where: { class: { archivedAt: null } },
      select: { id: true },
    });
    linked = new Set();
    if (!isStopping) for (const { id } of courses) begin(id);
  }

  const timers = [
    setInterval(() => findCourses().catch(complain), REST_MS.usual).unref(),
    setInterval(() => forgetExpired().catch(complain), TIDY_EVERY_MS).unref(),
  ];
  syncRequests().on('wake', wake);
  findCourses().catch(complain);

  return async (withinMs) => {
    isStopping = true;
    for (const timer of timers) clearInterval(timer);
    syncRequests().off('wake', wake);
    for (const { alarm } of loops.values()) alarm.abort();
    await Promise.race([
      Promise.all([...loops.values()].map(({ done }) => done)),
      sleep(withinMs, undefined, { ref: false }),
    ]);
  };
}
