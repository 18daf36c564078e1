import { ArrowRight } from 'lucide-react';
import { useState } from 'react';
import type { JudgedAnswer } from '../../../classroom/records.ts';
import type { ReviewItem } from '../../../classroom/self-study/records.ts';
import type { Answer } from '../../../quiz/answer.ts';
import { afterTry, INTERVAL_DAYS, type ReviewCard } from '../../../quiz/review-schedule.ts';
import { counted } from '../../../words/counted.ts';
import { Button } from '../../kit/button.tsx';
import { callRoute } from '../../kit/routes.ts';
import { useProgressStore } from '../../saving/progress-provider.tsx';
import { QuestionCard } from '../quiz/question-card.tsx';
import { noteGuestTries } from './guest-cards.ts';
import { LessonLink } from './lesson-link.tsx';
import styles from './self-study.module.css';
import { useFocusOnShow } from './use-focus-on-show.ts';

/** How the first answer to each question went. One that was skipped has none. */
export type FirstTries = boolean[];

function whatFollows(before: ReviewCard, after: ReviewCard): string {
  if (after === before) return 'It was not due yet, so its date stays the same.';
  const days = INTERVAL_DAYS[after.rightAt.length];
  return days ? `It comes back in ${counted(days, 'day')}.` : 'You have learned it, so it leaves your review.';
}

interface QuestionProps {
  course: string;
  item: ReviewItem;
  label: string;
  isLast: boolean;
  onNext(firstTry: boolean | undefined): void;
}

function ReviewQuestion({ course, item, label, isLast, onNext }: QuestionProps) {
  const { path, seed, version, question, lesson } = item;
  const { local, viewer } = useProgressStore();
  const frame = useFocusOnShow<HTMLDivElement>();
  const [judged, setJudged] = useState<JudgedAnswer>();
  const [tried, setTried] = useState<{ card: ReviewCard; first: boolean }>();

  async function check(answer: Answer) {
    const call = { body: { path, seed, version, answer }, userId: local.owner };
    const { verdict, at } = await callRoute('POST courses/[course]/review/answers', { course }, call);
    setJudged({ answer, verdict });
    if (verdict.awaitsMarking) return;
    const { correct } = verdict;
    if (!viewer) noteGuestTries(local, course, [{ path, at, correct }]);
    const { card, first } = tried ?? { card: item.card, first: correct };
    setTried({ card: afterTry(card, { at, correct }) ?? card, first });
  }

  const onward = isLast ? 'Finish' : 'Next question';
  return (
    <div ref={frame} tabIndex={-1} className={styles.paper}>
      <QuestionCard label={label} question={question} judged={judged} onCheck={check} />
      <div className={styles.bar}>
        <p role="status">
          {tried && (
            <>
              {whatFollows(item.card, tried.card)} It is from <LessonLink {...lesson} />.
            </>
          )}
        </p>
        <Button variant={judged?.verdict.correct ? 'primary' : 'secondary'} onClick={() => onNext(tried?.first)}>
          {tried ? onward : 'Skip'} <ArrowRight size={16} />
        </Button>
      </div>
    </div>
  );
}

export function ReviewRound(props: { course: string; items: ReviewItem[]; onEnd(tries: FirstTries): void }) {
  const { course, items, onEnd } = props;
  const [{ at, tries }, setPlace] = useState<{ at: number; tries: FirstTries }>({ at: 0, tries: [] });
  const [item, isLast] = [items[at], at === items.length - 1];

  function next(firstTry: boolean | undefined) {
    const all = firstTry === undefined ? tries : [...tries, firstTry];
    if (isLast) onEnd(all);
    else setPlace({ at: at + 1, tries: all });
  }

  const label = `Question ${at + 1} of ${items.length}`;
  return item && <ReviewQuestion key={item.path} {...{ course, item, label, isLast }} onNext={next} />;
}
