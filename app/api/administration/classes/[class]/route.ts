import { bodyOf } from '@/app/api/body.ts';
import { forThoseWho } from '@/app/api/endpoint.ts';
import { isAdministrator } from '@/lib/classroom/accounts/roles.ts';
import { classWithId } from '@/lib/classroom/personal-data/cohort.ts';
import { cohortErasureSchema, eraseCohort } from '@/lib/classroom/personal-data/erase-cohort.ts';
import { archiveSchema, setClassArchived } from '@/lib/classroom/teaching/archive.ts';

export const PATCH = forThoseWho<{ class: string }>(isAdministrator, async ({ request, params, viewer }) => {
  const { isArchived } = await bodyOf(request, archiveSchema);
  return setClassArchived({ viewer, class: await classWithId(params.class) }, isArchived);
});

export const DELETE = forThoseWho<{ class: string }>(isAdministrator, async ({ request, params, viewer }) =>
  eraseCohort(viewer, params.class, await bodyOf(request, cohortErasureSchema)),
);
