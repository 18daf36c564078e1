// What `warren dev` adds to the site's pages. In any other mode it draws nothing.
import { devMode } from '../../../authoring/dev/state.ts';
import { LazyLiveStatus } from './lazy-live-status.tsx';

export function DevTools() {
  const { board } = devMode();
  return board && <LazyLiveStatus initial={board.state} />;
}
