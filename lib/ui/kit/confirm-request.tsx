import { Button } from './button.tsx';
import { Dialog } from './dialog.tsx';
import { Row, Stack } from './page.tsx';
import { Note } from './status.tsx';
import type { Api } from './use-api.ts';

/** Asks what the server wants confirmed before it does what `api` sent. */
export function ConfirmRequest({ api: { question } }: { api: Api }) {
  return (
    <Dialog open={question !== undefined} onClose={() => question?.answer(false)} title="Go ahead anyway?">
      <Stack>
        <Note tone="warn">
          <Stack>
            {[...new Set(question?.text.split('\n'))].map((line) => (
              <p key={line}>{line}</p>
            ))}
          </Stack>
        </Note>
        <Row>
          {/* It can appear under the pointer between the two clicks of a double click. */}
          <Button variant="danger" onClick={({ detail }) => detail < 2 && question?.answer(true)}>
            Go ahead
          </Button>
          <Button data-autofocus onClick={() => question?.answer(false)}>
            Cancel
          </Button>
        </Row>
      </Stack>
    </Dialog>
  );
}
