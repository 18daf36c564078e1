'use client';

import { Check, Copy } from 'lucide-react';
import { useState } from 'react';
import { Button } from './button.tsx';
import styles from './copy-button.module.css';

const SHOWN_MS = 2000;

async function copyCodeBeside(button: HTMLElement): Promise<boolean> {
  // Code that is partly folded is in several blocks, within `data-code`.
  const code = button.closest('figure')?.querySelector('[data-code], pre');
  if (!code) return false;
  const blocks = code.matches('pre') ? [code] : [...code.querySelectorAll('pre')];
  try {
    await navigator.clipboard.writeText(blocks.map((block) => block.textContent).join('\n'));
    return true;
  } catch {
    // Plain HTTP has no clipboard API. If this fails too, the code is at least selected.
    code.querySelector('details')?.setAttribute('open', '');
    getSelection()?.setBaseAndExtent(blocks[0] ?? code, 0, code, code.childNodes.length);
    return document.execCommand('copy');
  }
}

export function CopyButton() {
  const [copied, setCopied] = useState(false);
  async function copy(button: HTMLElement) {
    setCopied(await copyCodeBeside(button));
    setTimeout(() => setCopied(false), SHOWN_MS);
  }
  return (
    <span className={styles.copy}>
      <span role="status">{copied && 'Copied'}</span>
      <Button
        variant="ghost"
        size="small"
        iconOnly
        aria-label="Copy the code"
        onClick={(event) => void copy(event.currentTarget)}
      >
        {copied ? <Check size={15} /> : <Copy size={15} />}
      </Button>
    </span>
  );
}
