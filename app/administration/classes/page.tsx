import { signedInAt } from '@/app/request.ts';
import { isAdministrator } from '@/lib/classroom/accounts/roles.ts';
import { listingSchema } from '@/lib/classroom/gradebook/listing.ts';
import { findClasses } from '@/lib/classroom/personal-data/cohort.ts';
import { ClassesPage } from '@/lib/ui/teach/administration/classes-page.tsx';

export const metadata = { title: 'All classes' };

export default async function Page({ searchParams }: { searchParams: Promise<object> }) {
  await signedInAt('/administration/classes', isAdministrator);
  const query = await searchParams;
  return <ClassesPage classes={await findClasses(listingSchema.parse(query))} hasErased={'erased' in query} />;
}
