import { classChoices } from '@/lib/classroom/lti/launch/link-class.ts';
import { ClassStep } from '@/lib/ui/teach/lms/class-step.tsx';
import { type StepProps, step } from '../step.tsx';

export const metadata = { title: 'Link a class' };

export default function Page(props: StepProps) {
  return step(props, async (visit) => <ClassStep launch={visit.id} choices={await classChoices(visit)} />);
}
