'use client';

import { usePathname } from 'next/navigation';
import { buttonClass } from '../../kit/button.tsx';
import { NoticePage } from '../../kit/notice-page.tsx';
import { PageLink } from '../../kit/page-link.tsx';

/** The same for a course that does not exist and for one that is not this reader's. */
export function MissingCourse({ isGuest }: { isGuest: boolean }) {
  const signIn = `/sign-in?next=${encodeURIComponent(usePathname())}`;
  const advice = isGuest ? 'sign in first' : 'use the account that has joined the class, or ask your instructor';
  return (
    <NoticePage
      title="Unroutable"
      lead={`No course or lesson is here for you. If this link is from your class, ${advice}.`}
    >
      <PageLink href={isGuest ? signIn : '/'} className={buttonClass({ variant: 'primary', size: 'large' })}>
        {isGuest ? 'Sign in and try again' : 'Go to the home page'}
      </PageLink>
    </NoticePage>
  );
}
