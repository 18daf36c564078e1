import { bodyOf } from '@/app/api/body.ts';
import { courseAt } from '@/app/api/courses/[course]/content.ts';
import { type Call, forSignedIn } from '@/app/api/endpoint.ts';
import { adoptCard, guestCardSchema } from '@/lib/classroom/self-study/review.ts';

export const POST = forSignedIn(async (call: Call<{ course: string }>) =>
  adoptCard(call.viewer.id, await courseAt(call), await bodyOf(call.request, guestCardSchema)),
);
