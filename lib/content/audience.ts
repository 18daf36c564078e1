// What course.yaml says about who reads a course. lib/classroom/courses/access.ts applies it.

/** From the narrowest to the widest. Each includes those before it. */
export const AUDIENCES = ['authors', 'classes', 'staff', 'signed-in', 'everyone'] as const;

export type Audience = (typeof AUDIENCES)[number];

export const DEFAULT_AUDIENCE: Audience = 'staff';

export const reaches = (audience: Audience, group: Audience) => AUDIENCES.indexOf(audience) >= AUDIENCES.indexOf(group);

/** Of a course or a lesson. Only authors see one that is not published. */
export const STATUSES = ['published', 'unpublished', 'archived'] as const;

export type Status = (typeof STATUSES)[number];
