import { EmptyState } from '../../kit/status.tsx';

/** In place of a staff page that shows keys. */
export function KeysHeld() {
  return (
    <EmptyState title="This page shows keys that you may not see yet">
      You are a student in another class, whose graded work has some of the same questions. The page opens when the
      answers of that work are released to you.
    </EmptyState>
  );
}
