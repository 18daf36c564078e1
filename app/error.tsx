'use client';

import { Button } from '@/lib/ui/kit/button.tsx';
import { NoticePage } from '@/lib/ui/kit/notice-page.tsx';

export default function ErrorPage() {
  return (
    <NoticePage
      title="This page caved in"
      lead="Something went wrong on our side. The work that you have done is kept."
    >
      <Button variant="primary" size="large" onClick={() => location.reload()}>
        Try again
      </Button>
    </NoticePage>
  );
}
