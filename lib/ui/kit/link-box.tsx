'use client';

import { Check, Copy } from 'lucide-react';
import { useRef, useState } from 'react';
import { Button } from './button.tsx';
import { Field } from './field.tsx';
import { FieldRow } from './page.tsx';

export function LinkBox({ label, link }: { label: string; link: string }) {
  const input = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string>();
  async function copy() {
    input.current?.select();
    // Plain HTTP has no clipboard API.
    await (navigator.clipboard?.writeText(link) ?? Promise.reject()).catch(() => document.execCommand('copy'));
    setCopied(link);
  }
  return (
    <FieldRow>
      <Field ref={input} label={label} value={link} readOnly onFocus={({ target }) => target.select()} />
      <Button onClick={copy} aria-live="polite">
        {copied === link ? <Check size={16} /> : <Copy size={16} />}
        {copied === link ? 'Copied' : 'Copy'}
      </Button>
    </FieldRow>
  );
}
