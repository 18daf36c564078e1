'use client';

import { useState } from 'react';
import { type LabComment, MAX_COMMENT_CHARACTERS } from '../../../classroom/progress/records.ts';
import { randomId } from '../../kit/api.ts';
import { Button } from '../../kit/button.tsx';
import { TextArea } from '../../kit/field.tsx';
import { Muted, Row, Stack } from '../../kit/page.tsx';
import { Badge, ErrorLine } from '../../kit/status.tsx';
import { useApi, withFields } from '../../kit/use-api.ts';
import { useLeaveGuard } from '../../kit/use-leave-guard.ts';
import { CommentCard } from '../../workbench/lab/comments.tsx';

export function SentComment({ comment, path }: { comment: LabComment; path?: string }) {
  const api = useApi();
  return (
    <CommentCard comment={comment}>
      <Badge>{comment.isRead ? 'Read' : 'Not read yet'}</Badge>
      {path && (
        <Button variant="ghost" size="small" {...api.button} onClick={() => api.send('DELETE', path)}>
          Remove
        </Button>
      )}
      <ErrorLine error={api.error} />
    </CommentCard>
  );
}

export function CommentForm({ path, name }: { path: string; name: string }) {
  const api = useApi();
  const [draft, setDraft] = useState({ id: randomId(), text: '', isSent: false });
  useLeaveGuard(draft.text.trim() !== '');

  async function send() {
    const { id, text } = draft;
    if (!(await api.send('POST', path, { id, text }))) return;
    // What was typed while it was on its way stays.
    setDraft((now) => ({ id: randomId(), text: now.text === text ? '' : now.text, isSent: true }));
  }
  return (
    <form method="post" onSubmit={withFields(send)}>
      <Stack>
        <TextArea
          label={`A comment for ${name}`}
          hint="They see it in this lab at once, even while scores are held. Put code between backticks."
          rows={3}
          required
          maxLength={MAX_COMMENT_CHARACTERS}
          disabled={api.button.disabled}
          value={draft.text}
          onChange={({ target }) => setDraft({ ...draft, text: target.value, isSent: false })}
        />
        <ErrorLine error={api.error} />
        <Row>
          <Button type="submit" variant="primary" {...api.button}>
            Send the comment
          </Button>
          <Muted role="status">{draft.isSent && 'Sent.'}</Muted>
        </Row>
      </Stack>
    </form>
  );
}
