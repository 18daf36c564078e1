import { siteNotices } from '@/lib/classroom/accounts/site-notices.ts';
import { ContactPage } from '@/lib/ui/site/notices/contact-page.tsx';

export const metadata = { title: 'Contact' };

export default async function Page() {
  return <ContactPage contact={(await siteNotices()).contact} />;
}
