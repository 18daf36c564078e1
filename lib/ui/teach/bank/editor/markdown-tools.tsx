import { ImagePlus } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { Button } from '../../../kit/button.tsx';
import { Checkbox } from '../../../kit/field.tsx';
import { Row } from '../../../kit/page.tsx';
import { ErrorLine } from '../../../kit/status.tsx';
import { uploadForm, useApi } from '../../../kit/use-api.ts';
import type { PartProps } from './draft.ts';
import styles from './editor.module.css';

const FIELDS = 'textarea[data-prose-field]:not([readonly])';

/** Leaves the description selected, since a file's name is seldom a good one. */
function insertImage(field: HTMLTextAreaElement, file: File, address: string) {
  const description =
    file.name
      .replace(/\.\w+$/, '')
      .replace(/[^\p{L}\p{N}]+/gu, ' ')
      .trim() || 'Image';
  const isAfterText = field.selectionStart > 0 && field.value[field.selectionStart - 1] !== '\n';
  const before = `${isAfterText ? '\n\n' : ''}![`;
  const start = field.selectionStart + before.length;
  field.focus();
  field.setRangeText(`${before}${description}](${address})`);
  field.dispatchEvent(new Event('input', { bubbles: true }));
  field.setSelectionRange(start, start + description.length);
}

/** An image goes where the cursor last was, or into the text that it is pasted into. */
export function MarkdownTools({ draft, change, keysOnly, owner }: PartProps & { owner?: string }) {
  const { send, busy, error } = useApi({ refresh: false });
  const picker = useRef<HTMLInputElement>(null);
  const [latest, setLatest] = useState<HTMLTextAreaElement>();
  const isMarkdown = draft.format === 'markdown';

  async function upload(file: File | undefined, wanted = latest) {
    const field = wanted?.isConnected ? wanted : picker.current?.form?.querySelector<HTMLTextAreaElement>(FIELDS);
    if (!file || !field) return;
    const reply = await send<{ address: string }>('POST', 'bank/images', uploadForm(file, { owner }));
    if (reply) insertImage(field, file, reply.address);
  }

  useEffect(() => {
    const listening = new AbortController();
    const form = picker.current?.form;
    const fieldOf = ({ target }: Event) =>
      target instanceof HTMLTextAreaElement && target.matches(FIELDS) ? target : undefined;
    form?.addEventListener('focusin', (event) => setLatest((before) => fieldOf(event) ?? before), {
      signal: listening.signal,
    });
    form?.addEventListener(
      'paste',
      (event) => {
        const [field, file] = [fieldOf(event), event.clipboardData?.files[0]];
        // A word processor copies its text with a picture of it.
        if (!isMarkdown || !field || !file || event.clipboardData?.types.includes('text/plain')) return;
        event.preventDefault();
        void upload(file, field);
      },
      { signal: listening.signal },
    );
    return () => listening.abort();
  });

  return (
    <>
      <Row className={styles.markdown}>
        {!keysOnly && (
          <Checkbox
            label="Use Markdown in every text"
            checked={isMarkdown}
            onChange={({ target }) => change({ format: target.checked ? 'markdown' : undefined })}
          />
        )}
        {isMarkdown && (
          <Button size="small" aria-disabled={busy} onClick={() => picker.current?.click()}>
            <ImagePlus size={15} /> {busy ? 'Uploading…' : 'Insert image'}
          </Button>
        )}
        <input
          ref={picker}
          hidden
          type="file"
          accept="image/*"
          onChange={({ target }) => void upload(target.files?.[0]).finally(() => Object.assign(target, { value: '' }))}
        />
      </Row>
      <ErrorLine error={error} />
    </>
  );
}
