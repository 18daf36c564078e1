import { Button } from '../../../kit/button.tsx';
import { Row, Stack } from '../../../kit/page.tsx';
import { Note } from '../../../kit/status.tsx';

interface RivalNoteProps {
  rival: { markerName: string; comment: string };
  /** What they gave, in words. */
  gave: string;
  onKeep(): void;
  onReplace(): void;
}

export function RivalNote({ rival, gave, onKeep, onReplace }: RivalNoteProps) {
  return (
    <Note tone="warn" role="alert">
      <Stack>
        <p>
          <strong>Not saved.</strong> {rival.markerName} saved this while you had it open: {gave}
          {rival.comment ? `, with the comment “${rival.comment}”` : '.'}
        </p>
        <Row>
          <Button size="small" onClick={onKeep}>
            Keep theirs
          </Button>
          <Button size="small" onClick={onReplace}>
            Replace it with mine
          </Button>
        </Row>
      </Stack>
    </Note>
  );
}
