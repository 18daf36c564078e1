import { hashOf } from '../assignments/snapshots.ts';

/** The same for every report of one student on one lab, in one place. */
export const activityId = (of: { seatId: string; userId: string; lab: string; assignmentId?: string | null }) =>
  hashOf([of.seatId, of.userId, of.lab, of.assignmentId].join(' '));
