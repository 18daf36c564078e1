import { type ClassProps, orNotFound, staffPage } from '@/app/request.ts';
import { seatIn } from '@/lib/classroom/classes/access.ts';
import { suggestedDueTime, workToCatchUp } from '@/lib/classroom/teaching/late-joiner.ts';
import { PageHeading } from '@/lib/ui/kit/page.tsx';
import { NewDatesForm } from '@/lib/ui/teach/assignments/late-joiner.tsx';

export const metadata = { title: 'New dates' };

export default async function Page(props: ClassProps<{ seat: string }>) {
  const staff = await staffPage(props, 'extend');
  const { id, timeZone } = staff.class;
  const seat = await orNotFound(seatIn(staff, (await props.params).seat));
  return (
    <>
      <PageHeading
        title={`New dates for ${seat.name}`}
        lead="For a student who joined late or was away. Each assignment that is ticked gets an extension."
        back={{ href: `/teach/${id}/gradebook/${seat.id}`, label: 'Their work' }}
      />
      <NewDatesForm
        path={`classes/${id}/seats/${seat.id}`}
        work={await workToCatchUp(seat)}
        zone={timeZone}
        suggested={suggestedDueTime(timeZone)}
      />
    </>
  );
}
