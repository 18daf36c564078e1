import { headers } from 'next/headers';
import type { ReactNode } from 'react';
import { secretIn } from '@/lib/classroom/lti/launch/cookies.ts';
import { loadVisit, type Visit } from '@/lib/classroom/lti/launch/visit.ts';
import { NoticePage } from '@/lib/ui/kit/notice-page.tsx';
import { refusesRequest } from '@/lib/words/refusal.ts';

export interface StepProps {
  params: Promise<{ launch: string }>;
}

/** A page on the way in from an LMS. It may be in the LMS's frame, so it explains a refusal in place. */
export async function step(
  { params }: StepProps,
  render: (visit: Visit, secret: string) => ReactNode | Promise<ReactNode>,
) {
  const { launch } = await params;
  const secret = secretIn(await headers(), launch) ?? '';
  try {
    return await render(await loadVisit(launch, secret), secret);
  } catch (error) {
    if (!refusesRequest(error)) throw error;
    return <NoticePage title="You cannot go on from here" lead={error.message} />;
  }
}
