import { buttonClass } from '@/lib/ui/kit/button.tsx';
import { NoticePage } from '@/lib/ui/kit/notice-page.tsx';
import { PageLink } from '@/lib/ui/kit/page-link.tsx';

export const metadata = { title: 'Page not found' };

export default function NotFound() {
  return (
    <NoticePage
      title="Unroutable"
      lead="No page is bound to this address. It may have moved, or the link may have a slip in it."
    >
      <PageLink href="/" className={buttonClass({ variant: 'primary', size: 'large' })}>
        Go to the home page
      </PageLink>
    </NoticePage>
  );
}
