// The server stores nothing for a guest. It signs their result instead, and so can trust it when it comes back.
import { createHmac } from 'node:crypto';
import { CompactSign, compactVerify } from 'jose';
import { z } from 'zod';
import { lineageOf } from '../../content/catalog.ts';
import { Refusal } from '../../words/refusal.ts';
import { auth } from '../accounts/auth.ts';
import { storeTest, type TakenTest, takenTestSchema } from './results.ts';

const ALGORITHM = 'HS256';

export const receiptRequestSchema = z.object({ receipt: z.string() });

/** Its own key, so that nothing else that the site signs can pass for a receipt. */
async function receiptKey(): Promise<Uint8Array> {
  const { secret } = await (await auth()).$context;
  return createHmac('sha256', secret).update('module test receipts').digest();
}

export const receiptFor = async (test: TakenTest) =>
  new CompactSign(Buffer.from(JSON.stringify(test))).setProtectedHeader({ alg: ALGORITHM }).sign(await receiptKey());

/** Adds a guest's result to an account, in the course where it was earned or in a copy of that. */
export async function redeemReceipt(userId: string, course: string, receipt: string): Promise<void> {
  const signed = await compactVerify(receipt, await receiptKey(), { algorithms: [ALGORITHM] }).catch(() => undefined);
  if (!signed) throw new Refusal(400, 'This site did not give this test result, or the result has been changed.');
  const test = takenTestSchema.parse(JSON.parse(Buffer.from(signed.payload).toString()));
  if (!lineageOf(course).includes(test.course)) throw new Refusal(400, 'This test result is for another course.');
  await storeTest(userId, { ...test, course });
}
