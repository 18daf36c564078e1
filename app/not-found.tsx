import { buttonClass } from '@/lib/ui/primitives/button.tsx';
import { PageLink } from '@/lib/ui/primitives/page-link.tsx';
import { NoticePage } from '@/lib/ui/shell/notice-page.tsx';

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
