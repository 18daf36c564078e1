import { currentOrigin, signedInAt } from '@/app/request.ts';
import { isAdministrator } from '@/lib/classroom/accounts/roles.ts';
import { keyMadeAt } from '@/lib/classroom/lti/keys.ts';
import { listPlatforms } from '@/lib/classroom/lti/platforms/platforms.ts';
import { toolAddresses } from '@/lib/classroom/lti/platforms/tool.ts';
import { isSyncPaused } from '@/lib/classroom/lti/sync/pause.ts';
import { PlatformsPage } from '@/lib/ui/teach/lms/platforms-page.tsx';

export const metadata = { title: 'LMS' };

export default async function Page() {
  await signedInAt('/administration/lms', isAdministrator);
  return (
    <PlatformsPage
      platforms={await listPlatforms()}
      tool={toolAddresses(await currentOrigin())}
      keyMadeAt={await keyMadeAt()}
      isPaused={await isSyncPaused()}
    />
  );
}
