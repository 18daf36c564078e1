import { buttonClass } from '@/lib/ui/kit/button.tsx';
import { NoticePage } from '@/lib/ui/kit/notice-page.tsx';
import { PageLink } from '@/lib/ui/kit/page-link.tsx';

export default function NotFound() {
  return (
    <NoticePage
      title="Not in your classes"
      lead="This account has no such assignment. Join its class with the link or code from your instructor, or sign in with the account that has joined."
    >
      <PageLink href="/classes" className={buttonClass({ variant: 'primary', size: 'large' })}>
        Go to your classes
      </PageLink>
    </NoticePage>
  );
}
