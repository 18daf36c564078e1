import { forStaff } from '@/app/api/endpoint.ts';
import { unlinkCourse } from '@/lib/classroom/lti/courses.ts';

export const DELETE = forStaff('manage', ({ staff }) => unlinkCourse(staff));
