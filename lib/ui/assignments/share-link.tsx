'use client';

import { useRef, useState } from 'react';
import { Button } from '../primitives/button.tsx';
import { Field } from '../primitives/field.tsx';
import { Muted, Row } from '../primitives/page.tsx';
import { useHydrated } from '../primitives/use-hydrated.ts';

export function ShareLink({ url }: { url: string }) {
  const input = useRef<HTMLInputElement>(null);
  const hydrated = useHydrated();
  const [copied, setCopied] = useState(false);
  async function copy() {
    input.current?.select();
    // Plain HTTP has no clipboard API.
    setCopied(
      await (navigator.clipboard?.writeText(url).then(
        () => true,
        () => false,
      ) ?? document.execCommand('copy')),
    );
  }
  return (
    <>
      <Field
        ref={input}
        label="Link for students"
        hint="Paste it into your LMS. It never changes, and works after signing in."
        readOnly
        value={url}
      />
      <Row>
        <Button size="small" disabled={!hydrated} onClick={copy}>
          Copy the link
        </Button>
        <Muted role="status">{copied && 'Copied.'}</Muted>
      </Row>
    </>
  );
}
