// One process at a time speaks to the LMS for a course. A lease that is not renewed, as after a crash, runs out.
import { randomUUID } from 'node:crypto';
import { database } from '../../../db/database.ts';
import { log } from '../../../hosts/node/log.ts';

const LEASE_MS = 15_000;
/** Allows for another machine's clock, and for the moment between asking and sending. */
const MARGIN_MS = 3000;

/** Resolves to whether `work` ran. */
export async function withLease(id: string, work: (isHeld: () => boolean) => Promise<void>): Promise<boolean> {
  const { ltiCourse } = await database();
  const lease = randomUUID();
  let heldUntil = 0;
  async function hold(where: object): Promise<boolean> {
    const until = Date.now() + LEASE_MS;
    const { count } = await ltiCourse.updateMany({
      where: { id, ...where },
      data: { lease, leasedUntil: new Date(until) },
    });
    heldUntil = count > 0 ? until - MARGIN_MS : 0;
    return count > 0;
  }
  if (!(await hold({ OR: [{ leasedUntil: null }, { leasedUntil: { lt: new Date() } }] }))) return false;
  const timer = setInterval(() => hold({ lease }).catch((error) => log('error', 'lms', { error })), LEASE_MS / 3);
  try {
    await work(() => Date.now() < heldUntil);
    return true;
  } finally {
    clearInterval(timer);
    await ltiCourse.updateMany({ where: { id, lease }, data: { lease: null, leasedUntil: null } });
  }
}
