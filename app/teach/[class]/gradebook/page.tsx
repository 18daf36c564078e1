import { type ClassProps, staffPage } from '@/app/request.ts';
import type { WithQuery } from '@/app/teach/[class]/query.ts';
import { gradebookOf } from '@/lib/classroom/gradebook/gradebook.ts';
import { listingSchema } from '@/lib/classroom/gradebook/listing.ts';
import { GradebookPage } from '@/lib/ui/teach/gradebook/grid/gradebook-page.tsx';

export const metadata = { title: 'Gradebook' };

export default async function Page(props: ClassProps & WithQuery) {
  const staff = await staffPage(props);
  const query = listingSchema.parse(await props.searchParams);
  return <GradebookPage staff={staff} book={await gradebookOf(staff.class.id, query)} query={query} />;
}
