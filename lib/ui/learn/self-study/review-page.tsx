'use client';

import { useState } from 'react';
import type { ReviewItem } from '../../../classroom/self-study/records.ts';
import { INTERVAL_DAYS } from '../../../quiz/review-schedule.ts';
import { Page, PageHeading } from '../../kit/page.tsx';
import { Note } from '../../kit/status.tsx';
import { GuestNote } from './guest-note.tsx';
import { ReviewOverview } from './review-overview.tsx';
import { type FirstTries, ReviewRound } from './review-round.tsx';
import styles from './self-study.module.css';
import { useFocusOnShow } from './use-focus-on-show.ts';

const [, ...LONGER] = INTERVAL_DAYS;
const LEAD = `A question that you miss comes back a day later. Each time that you get it right, it waits longer: ${LONGER.slice(0, -1).join(', ')} and then ${LONGER.at(-1)} days.`;

function RoundEnded({ tries }: { tries: FirstTries }) {
  const right = tries.filter(Boolean).length;
  return (
    <div ref={useFocusOnShow<HTMLDivElement>()} tabIndex={-1} className={styles.paper}>
      <Note tone={right > 0 ? 'good' : 'info'}>
        {tries.length > 0
          ? `You got ${right} of ${tries.length} right at the first try.`
          : 'You skipped every question, so their dates stay the same.'}
      </Note>
    </div>
  );
}

export function ReviewPage({ course }: { course: { id: string; href: string; title: string } }) {
  const [{ items, tries }, setStage] = useState<{ items?: ReviewItem[]; tries?: FirstTries }>({});
  return (
    <Page narrow>
      <PageHeading title="Review" lead={!items && LEAD} back={{ href: course.href, label: course.title }} />
      {items ? (
        <ReviewRound course={course.id} items={items} onEnd={(ended) => setStage({ tries: ended })} />
      ) : (
        <>
          {tries && <RoundEnded tries={tries} />}
          <ReviewOverview course={course} onBegin={(round) => setStage({ items: round })} />
          <GuestNote>Your review is kept in this browser only.</GuestNote>
        </>
      )}
    </Page>
  );
}
