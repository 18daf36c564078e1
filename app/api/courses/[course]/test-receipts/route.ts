import { bodyOf } from '@/app/api/body.ts';
import { courseAt } from '@/app/api/courses/[course]/content.ts';
import { type Call, forSignedIn } from '@/app/api/endpoint.ts';
import { noteFinish } from '@/lib/classroom/self-study/course-record.ts';
import { receiptRequestSchema, redeemReceipt } from '@/lib/classroom/self-study/receipts.ts';

export const POST = forSignedIn(async (call: Call<{ course: string }>) => {
  const course = await courseAt(call);
  await redeemReceipt(call.viewer.id, course.id, (await bodyOf(call.request, receiptRequestSchema)).receipt);
  await noteFinish(call.viewer.id, course);
});
