import { bodyOf } from '@/app/api/body.ts';
import { courseAt } from '@/app/api/courses/[course]/content.ts';
import { type Call, forSignedIn } from '@/app/api/endpoint.ts';
import { receiptRequestSchema, redeemReceipt } from '@/lib/classroom/self-study/receipts.ts';

export const POST = forSignedIn(async (call: Call<{ course: string }>) => {
  const { id } = await courseAt(call);
  await redeemReceipt(call.viewer.id, id, (await bodyOf(call.request, receiptRequestSchema)).receipt);
});
