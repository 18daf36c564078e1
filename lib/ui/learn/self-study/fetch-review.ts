import type { Review } from '../../../classroom/self-study/records.ts';
import { callRoute } from '../../kit/routes.ts';
import type { ProgressStore } from '../../saving/progress-store.ts';
import { guestCards } from './guest-cards.ts';

export type Round = 'due' | 'early';

const NOTHING_MISSED: Review = { due: 0, later: [], learned: 0, items: [] };

/** With no round, it has only the counts. */
export async function fetchReview(store: ProgressStore, course: string, round?: Round): Promise<Review> {
  const { local, viewer } = store;
  const cards = viewer ? {} : guestCards(local, course);
  if (!viewer && Object.keys(cards).length === 0) return NOTHING_MISSED;
  // A guest's work may be on its way into the account.
  await store.synced();
  return callRoute('POST courses/[course]/review', { course }, { body: { round, cards }, userId: local.owner });
}
