import { can } from '@/lib/classroom/classes/access.ts';
import { analysisOf, analysisQuerySchema } from '@/lib/classroom/gradebook/analysis/analysis.ts';
import { AnalysisPage } from '@/lib/ui/gradebook/analysis/analysis-page.tsx';
import { type AfterwardsProps, afterwardsPage } from '../afterwards.ts';

export const metadata = { title: 'Analysis' };

export default async function Page(props: AfterwardsProps) {
  const { staff, assignment, query } = await afterwardsPage(props, analysisQuerySchema);
  const analysis = await analysisOf(assignment, query);
  return <AnalysisPage assignment={assignment} analysis={analysis} canRegrade={can(staff, 'regrade')} />;
}
