import { z } from 'zod';
import { type Call, forThoseWho } from '@/app/api/endpoint.ts';
import { type Unit, unitAt } from '@/lib/authoring/studio/units.ts';
import { line } from '@/lib/classroom/classes/fields.ts';
import { editableCourse } from '@/lib/classroom/courses/access.ts';
import type { Viewer } from '@/lib/classroom/records.ts';
import { idSchema } from '@/lib/quiz/schema.ts';
import { blameRequest } from '@/lib/words/refusal.ts';

export const isAuthor = (viewer: Viewer) => viewer.isAuthor;

export const namesSchema = z.object({ id: idSchema, title: line('A title', 200) });

export function forAuthors<Params = object, Reply = unknown>(handle: (call: Call<Params>) => Promise<Reply>) {
  return forThoseWho<Params, Reply>(isAuthor, async (call) => {
    try {
      return await handle(call);
    } catch (error) {
      return blameRequest(error);
    }
  });
}

/** A route under `[course]`, for that course's authors. `?folder=` names a lesson or an assessment; without it, the unit is the outline. */
export function forUnit<Params = object, Reply = unknown>(
  handle: (call: Call<Params> & { unit: Unit }) => Promise<Reply>,
) {
  return forAuthors<Params & { course: string }, Reply>(async (call) => {
    const folder = new URL(call.request.url).searchParams.get('folder') ?? '';
    return handle({ ...call, unit: unitAt(await editableCourse(call.viewer, call.params.course), folder) });
  });
}
