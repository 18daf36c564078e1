import { z } from 'zod';
import { uploadOf } from '@/app/api/body.ts';
import { forSignedIn } from '@/app/api/endpoint.ts';
import { uploadImage } from '@/lib/classroom/bank/images.ts';
import { bankToEdit, mustHaveAnyBank } from '@/lib/classroom/bank/sharing.ts';
import { checked } from '@/lib/classroom/checked.ts';
import { MAX_IMAGE_BYTES } from '@/lib/content/images.ts';

const optionsSchema = z.object({ owner: z.string().optional() });

export const POST = forSignedIn(async ({ request, viewer }) => {
  await mustHaveAnyBank(viewer);
  const { bytes, options } = await uploadOf(request, MAX_IMAGE_BYTES);
  await bankToEdit(viewer, checked(optionsSchema, options).owner);
  // It is the uploader's until the question is saved, which gives the question's bank a copy.
  return { address: await uploadImage(viewer.id, bytes) };
});
