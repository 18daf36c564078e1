import { forSignedIn } from '@/app/api/endpoint.ts';
import { markRead } from '@/lib/classroom/progress/comments.ts';

export const POST = forSignedIn<{ comment: string }>(({ params, viewer }) => markRead(viewer.id, params.comment));
