import '@fontsource-variable/fraunces/opsz.css';
import '@fontsource-variable/inter/wght.css';
import '@fontsource-variable/inter/wght-italic.css';
import '@fontsource-variable/jetbrains-mono/wght.css';
import '@/lib/ui/theme/tokens.css';
import '@/lib/ui/theme/global.css';
import type { Metadata } from 'next';
import { cookies } from 'next/headers';
import type { ReactNode } from 'react';
import { ProgressProvider } from '@/lib/ui/progress/progress-provider.tsx';

export const metadata: Metadata = { title: { default: 'Warren', template: '%s · Warren' } };

export default async function RootLayout({ children }: { children: ReactNode }) {
  const theme = (await cookies()).get('warren-theme')?.value;
  return (
    <html lang="en" data-theme={theme}>
      <body>
        <ProgressProvider viewer={null} progress={null}>
          {children}
        </ProgressProvider>
      </body>
    </html>
  );
}
