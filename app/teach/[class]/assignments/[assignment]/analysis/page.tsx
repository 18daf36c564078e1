import type { WithQuery } from '@/app/teach/[class]/query.ts';
import { analysisOf, analysisQuerySchema } from '@/lib/classroom/analysis/analysis.ts';
import { canWith } from '@/lib/classroom/classes/access.ts';
import { holdsKeysFrom } from '@/lib/classroom/keys/keys.ts';
import { AnalysisPage } from '@/lib/ui/teach/gradebook/analysis/analysis-page.tsx';
import { KeysHeld } from '@/lib/ui/teach/gradebook/keys-held.tsx';
import { type AssignmentProps, assignmentPage } from '../request.ts';

export const metadata = { title: 'Analysis' };

export default async function Page(props: AssignmentProps & WithQuery) {
  const { staff, assignment } = await assignmentPage(props);
  if (await holdsKeysFrom(staff.viewer.id, assignment)) return <KeysHeld />;
  const query = analysisQuerySchema.parse(await props.searchParams);
  const analysis = await analysisOf(assignment, query);
  return (
    <AnalysisPage assignment={assignment} analysis={analysis} canRegrade={canWith(staff, assignment, 'regrade')} />
  );
}
