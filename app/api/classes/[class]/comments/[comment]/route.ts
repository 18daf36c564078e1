import { forStaff } from '@/app/api/endpoint.ts';
import { removeComment } from '@/lib/classroom/progress/comments.ts';

export const DELETE = forStaff<{ comment: string }>('mark', ({ params, staff }) =>
  removeComment(staff, params.comment),
);
