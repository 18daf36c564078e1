import { Note } from '../../kit/status.tsx';

export function OvertakenNote({ titles }: { titles: string[] }) {
  return (
    <Note tone="warn" role="alert">
      <strong>Nothing was changed.</strong> Someone had just changed{' '}
      {new Intl.ListFormat('en-GB').format(titles.map((title) => `“${title}”`))}. This page now shows their change, so
      check it and try again.
    </Note>
  );
}
