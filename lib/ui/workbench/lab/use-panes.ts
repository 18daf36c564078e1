import { atLeast } from '../../kit/theme/breakpoints.ts';
import { useMedia } from '../../kit/use-media.ts';

/** Whether a lab stands in panes side by side, and not in one column. The styles repeat the query. */
export const useHasPanes = () => useMedia(`${atLeast('tablet')} and (height >= 520px)`);
