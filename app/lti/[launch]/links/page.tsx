import { linkChoices } from '@/lib/classroom/lti/launch/deep-linking.ts';
import { LinksStep } from '@/lib/ui/teach/lms/links-step.tsx';
import { type StepProps, step } from '../step.tsx';

export const metadata = { title: 'Place links' };

export default function Page(props: StepProps) {
  return step(props, async (visit, secret) => (
    <LinksStep launch={visit.id} secret={secret} choices={await linkChoices(visit)} />
  ));
}
