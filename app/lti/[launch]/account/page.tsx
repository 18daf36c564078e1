import { redirect } from 'next/navigation';
import { currentViewer } from '@/app/request.ts';
import { ssoOffer } from '@/lib/classroom/accounts/sso-mode.ts';
import { isSeatHeld } from '@/lib/classroom/lti/launch/account.ts';
import { mustBeWelcome } from '@/lib/classroom/lti/launch/visit.ts';
import { AccountStep } from '@/lib/ui/site/lms/account-step.tsx';
import { enterPath } from '@/lib/ui/teach/lms/paths.ts';
import { type StepProps, step } from '../step.tsx';

export const metadata = { title: 'Your account' };

export default function Page(props: StepProps) {
  return step(props, async (visit, secret) => {
    mustBeWelcome(visit);
    if (visit.owner) redirect(enterPath(visit.id));
    const sso = ssoOffer();
    return (
      <AccountStep
        launch={visit.id}
        lms={visit.platform.name}
        name={visit.message.person.name}
        signedInAs={(await currentViewer())?.login}
        sso={sso && { name: sso.name, secret, isInFrame: visit.message.linking !== null }}
        isSeatHeld={await isSeatHeld(visit)}
      />
    );
  });
}
