import type { Viewer } from '../records.ts';

export const canTeach = ({ role }: Viewer) => role !== 'student';

/** By the administrator's word, which needs no LMS to keep it up. */
export const isAppointed = (viewer: Viewer) => canTeach(viewer) && !viewer.lmsRole;

export const isAdministrator = ({ role }: Viewer) => role === 'administrator';
