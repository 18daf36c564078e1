import type { ClassProgress, ProgressQuery } from '../../../classroom/progress/class-progress.ts';
import { BEHIND_BY, STATE_WORDS, STUCK_AFTER, type State } from '../../../classroom/progress/states.ts';
import { buttonClass } from '../../kit/button.tsx';
import { PageHeading } from '../../kit/page.tsx';
import { PageLink } from '../../kit/page-link.tsx';
import { Refresh } from '../../kit/refresh.tsx';
import { EmptyState } from '../../kit/status.tsx';
import { type Choice, Filters } from '../gradebook/filters.tsx';
import { Pager, sectionChoice } from '../gradebook/lists.tsx';
import styles from './progress.module.css';
import { ProgressGrid } from './progress-grid.tsx';
import { StateLabel } from './state-mark.tsx';
import { Headlines, SHOWN, Stops } from './stops.tsx';

const REFRESH_MS = 60_000;

const MEANINGS = {
  Passed:
    'The server has passed the lab, or every lab of the lesson. A lesson with no lab is passed when the student marks it as complete.',
  Stuck: `${STUCK_AFTER} runs in a row have failed with no more goals met, or the server has failed ${STUCK_AFTER} answers.`,
  Behind: `An assignment is missing, or the student has not passed ${BEHIND_BY} or more lessons that most of the class has.`,
  'Last active': 'They opened a lesson, ran a lab, opened a hint or saved assigned work.',
};

function choicesOf({ sections, modules, stops }: ClassProgress): Choice[] {
  const labs = new Map(stops.map(({ lab, labTitle }) => [`lab:${lab}`, `Stuck on “${labTitle}”`]));
  const orders = { name: 'By name', active: 'Longest away first' };
  return [
    sectionChoice(sections),
    {
      name: 'module',
      label: 'Columns',
      all: 'Every lesson',
      options: modules.map((title, at) => [`${at + 1}`, `Labs: ${title}`]),
    },
    { name: 'show', label: 'Show', all: 'Everyone', options: [...Object.entries(SHOWN), ...labs] },
    { name: 'sort', label: 'Order', all: 'Stuck first', options: Object.entries(orders) },
  ];
}

export function NoProgress({ title, ...state }: Parameters<typeof EmptyState>[0]) {
  return (
    <>
      <PageHeading title="Progress" />
      <EmptyState title={title} {...state} />
    </>
  );
}

export function ProgressPage(props: { classId: string; progress: ClassProgress; query: ProgressQuery }) {
  const { classId, progress, query } = props;
  if (progress.classSize === 0) {
    const action = (
      <PageLink href={`/teach/${classId}/roster`} className={buttonClass({ variant: 'primary' })}>
        Go to the roster
      </PageLink>
    );
    return (
      <NoProgress title="Nobody is on the roster yet" action={action}>
        This page will show how far each student is, and who is stuck on what.
      </NoProgress>
    );
  }
  return (
    <>
      <Refresh everyMs={REFRESH_MS} />
      <div className={styles.summary}>
        <div>
          <PageHeading title="Progress" />
          <Headlines progress={progress} query={query} />
        </div>
        <Stops {...props} />
      </div>
      <Filters search choices={choicesOf(progress)} />
      <div className={styles.legend}>
        {(Object.keys(STATE_WORDS) as State[]).map((state) => (
          <StateLabel key={state} state={state} />
        ))}
        <span>
          {progress.isOneModule ? 'Choose a lab’s mark to open the latest run.' : 'Choose a module to see its labs.'}{' '}
          From a name, the arrow keys move between cells.
        </span>
      </div>
      {progress.count === 0 ? (
        <EmptyState title="No such student">Nobody fits these filters.</EmptyState>
      ) : (
        <ProgressGrid {...props} />
      )}
      <Pager of={progress} query={query} />
      <dl className={styles.meanings}>
        {Object.entries(MEANINGS).map(([word, meaning]) => (
          <div key={word}>
            <dt>{word}</dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}
