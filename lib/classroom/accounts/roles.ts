import type { Viewer } from '../records.ts';

export const canTeach = ({ role }: Viewer) => role !== 'student';

export const isAdministrator = ({ role }: Viewer) => role === 'administrator';
