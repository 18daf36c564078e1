import { NoticePage } from '../../kit/notice-page.tsx';
import { OpenButton } from '../../teach/lms/open-button.tsx';

export function OpenPage(launch: { launch: string; secret: string }) {
  return (
    <NoticePage title="Warren opens in a window of its own" lead="You need no password.">
      <OpenButton {...launch} variant="primary" size="large">
        Open Warren
      </OpenButton>
    </NoticePage>
  );
}
