import { regradeForm, regradeQuerySchema } from '@/lib/classroom/gradebook/regrade/versions.ts';
import { RegradePage } from '@/lib/ui/gradebook/regrade/regrade-page.tsx';
import { type AfterwardsProps, afterwardsPage } from '../afterwards.ts';

export const metadata = { title: 'Regrade' };

export default async function Page(props: AfterwardsProps) {
  const { assignment, query } = await afterwardsPage(props, regradeQuerySchema, 'regrade');
  return <RegradePage assignment={assignment} form={await regradeForm(assignment, query.version)} query={query} />;
}
