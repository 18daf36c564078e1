import { copiesAmong } from '@/lib/classroom/practice/carry-progress.ts';
import '@fontsource-variable/fraunces/opsz.css';
import '@fontsource-variable/inter/wght.css';
import '@fontsource-variable/inter/wght-italic.css';
import '@fontsource-variable/jetbrains-mono/wght.css';
import '@/lib/ui/kit/theme/tokens.css';
import '@/lib/ui/kit/theme/global.css';
import type { Metadata } from 'next';
import { cookies, headers } from 'next/headers';
import type { ReactNode } from 'react';
import { isDemo } from '@/lib/classroom/accounts/demo-mode.ts';
import { canTeach } from '@/lib/classroom/accounts/roles.ts';
import { unreadComments } from '@/lib/classroom/progress/comments.ts';
import { progressOf } from '@/lib/classroom/self-study/progress.ts';
import { drillFolders } from '@/lib/content/drills.ts';
import { BROWSER_CHECK } from '@/lib/hosts/browser/supported.ts';
import { DevTools } from '@/lib/ui/author/dev/dev-tools.tsx';
import { THEME_COOKIE } from '@/lib/ui/kit/theme/theme.ts';
import { GuestWorkOffer } from '@/lib/ui/saving/guest-work-offer.tsx';
import { ProgressProvider } from '@/lib/ui/saving/progress-provider.tsx';
import { DemoBar } from '@/lib/ui/site/demo/demo-bar.tsx';
import { CommentsBar } from '@/lib/ui/site/shell/comments-bar.tsx';
import { Footer } from '@/lib/ui/site/shell/footer.tsx';
import { Header } from '@/lib/ui/site/shell/header.tsx';
import { RouteAnchors } from '@/lib/ui/site/shell/route-anchors.tsx';
import { currentCourses, currentListedCourses, currentViewer } from './request.ts';

// Content, the database and the script nonce all belong to the request. The build must touch none of them.
export const dynamic = 'force-dynamic';

export const metadata: Metadata = {
  title: { default: 'Warren: learn RabbitMQ by running it', template: '%s · Warren' },
  description: 'Learn RabbitMQ by writing real code against a broker that you can watch, restart and fast-forward.',
};

export default async function RootLayout({ children }: { children: ReactNode }) {
  const theme = (await cookies()).get(THEME_COOKIE)?.value;
  const nonce = (await headers()).get('Warren-Nonce') ?? undefined;
  const viewer = await currentViewer();
  const [courses, listed] = await Promise.all([currentCourses(), currentListedCourses()]);
  // No page may wait for the grader, or fail with it. The browser asks for the rest once the page is there.
  const progress = viewer && (await progressOf(viewer.id, courses, { runsNothing: true }));
  const unread = viewer && (await unreadComments(viewer.id));
  const only = listed.length === 1 ? listed[0] : undefined;
  const links = [
    only ? { href: only.href, label: 'Course' } : { href: '/#courses', label: 'Courses' },
    ...(viewer ? [{ href: '/classes', label: 'Classes' }] : []),
    ...(listed.some((course) => drillFolders(course).length > 0) ? [{ href: '/drills', label: 'Drills' }] : []),
    { href: '/playground', label: 'Playground' },
    ...(viewer && canTeach(viewer) ? [{ href: '/bank', label: 'Question bank' }] : []),
    ...(viewer?.isAuthor ? [{ href: '/studio', label: 'Studio' }] : []),
  ];
  return (
    <html lang="en" data-theme={theme === 'light' || theme === 'dark' ? theme : undefined}>
      <head>
        <script nonce={nonce}>{BROWSER_CHECK}</script>
      </head>
      <body>
        <ProgressProvider key={viewer?.id} viewer={viewer} progress={progress} copies={copiesAmong(courses)}>
          {isDemo() && <DemoBar />}
          {unread && <CommentsBar {...unread} />}
          <Header viewer={viewer} links={links} />
          {children}
          <Footer />
          {viewer && <GuestWorkOffer />}
          <RouteAnchors />
          <DevTools />
        </ProgressProvider>
      </body>
    </html>
  );
}
