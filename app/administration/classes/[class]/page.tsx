import { type ClassProps, orNotFound, signedInAt } from '@/app/request.ts';
import { isAdministrator } from '@/lib/classroom/accounts/roles.ts';
import { previewCohort } from '@/lib/classroom/personal-data/cohort.ts';
import { CohortPage } from '@/lib/ui/teach/administration/cohort-page.tsx';

export const metadata = { title: 'Erase a class' };

export default async function Page({ params }: ClassProps) {
  const { class: id } = await params;
  await signedInAt(`/administration/classes/${id}`, isAdministrator);
  return <CohortPage cohort={await orNotFound(previewCohort(id))} />;
}
