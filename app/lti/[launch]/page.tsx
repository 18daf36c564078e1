import { mustBeWelcome } from '@/lib/classroom/lti/launch/visit.ts';
import { OpenPage } from '@/lib/ui/site/lms/open-page.tsx';
import { type StepProps, step } from './step.tsx';

export const metadata = { title: 'Open' };

export default function Page(props: StepProps) {
  return step(props, (visit, secret) => {
    if (!visit.isSpent) mustBeWelcome(visit);
    return <OpenPage launch={visit.id} secret={secret} />;
  });
}
