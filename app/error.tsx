'use client';

import { Button } from '@/lib/ui/kit/button.tsx';
import { NoticePage } from '@/lib/ui/kit/notice-page.tsx';
import { useOutage } from '@/lib/ui/site/use-outage.ts';

export default function ErrorPage() {
  const outage = useOutage();
  return (
    <NoticePage
      title={outage ? 'This site is down for now' : 'This page could not be opened'}
      lead={
        <span role="status">
          {outage
            ? `${outage} The work that you have done is kept. This page will open by itself when the site is back.`
            : 'Something went wrong on our side. The work that you have done is kept.'}
        </span>
      }
    >
      <Button variant="primary" size="large" onClick={() => location.reload()}>
        Try again
      </Button>
    </NoticePage>
  );
}
