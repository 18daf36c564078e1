import { siteNotices } from '@/lib/classroom/accounts/site-notices.ts';
import { PrivacyPage } from '@/lib/ui/site/notices/privacy-page.tsx';

export const metadata = { title: 'Privacy' };

export default async function Page() {
  return <PrivacyPage privacy={(await siteNotices()).privacy} />;
}
