import type { AskedQuestion } from '../../../classroom/self-study/records.ts';
import { PageLink } from '../../kit/page-link.tsx';

/** In a new tab, since a test's feedback and a round of the review last only as long as their page. */
export function LessonLink({ href, title }: AskedQuestion['lesson']) {
  return (
    <PageLink href={href} target="_blank">
      {title}
      <span className="visually-hidden"> (opens in a new tab)</span>
    </PageLink>
  );
}
