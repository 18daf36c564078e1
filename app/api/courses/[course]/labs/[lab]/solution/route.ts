import { type LabParams, labAt } from '@/app/api/courses/[course]/content.ts';
import { forAnyone } from '@/app/api/endpoint.ts';

export const GET = forAnyone<LabParams>(async ({ params }) => ({ files: (await labAt(params)).solution }));
