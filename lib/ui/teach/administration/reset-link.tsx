'use client';

import { useState } from 'react';
import { ApiButton } from '../../kit/api-form.tsx';
import { LinkBox } from '../../kit/link-box.tsx';
import { Row } from '../../kit/page.tsx';

export function ResetLink({ path }: { path: string }) {
  const [link, setLink] = useState<string>();
  return (
    <>
      <Row>
        <ApiButton<{ link: string }> method="POST" path={`${path}/reset-link`} onDone={(reply) => setLink(reply.link)}>
          {link ? 'Replace the link' : 'Make a reset link'}
        </ApiButton>
      </Row>
      {link && <LinkBox label="Reset link, shown only now" link={link} />}
    </>
  );
}
