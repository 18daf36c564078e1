import type { Listing } from '../../../../classroom/gradebook/listing.ts';
import type { LiveView } from '../../../../classroom/gradebook/live.ts';
import { type AssignmentRef, assignmentApi } from '../../../../classroom/gradebook/paths.ts';
import { Muted, Section } from '../../../kit/page.tsx';
import { Note } from '../../../kit/status.tsx';
import { Time } from '../../../kit/time.tsx';
import { AddedMinutes } from '../../assignments/minutes.tsx';
import { Filters } from '../filters.tsx';
import { Figures, Pager, sectionChoice } from '../lists.tsx';
import { ClassActions } from './action-dialog.tsx';
import { LiveTable } from './live-table.tsx';

interface Props {
  assignment: AssignmentRef & { addedMinutes: number; rules: { startCode: string | null } };
  zone: string;
  view: LiveView;
  query: Listing;
}

const SHOWN: [string, string][] = [
  ['working', 'Working'],
  ['not-started', 'Not started'],
  ['not-submitted', 'Not submitted'],
  ['handed-in', 'Handed in'],
  ['browsers', 'More than one browser'],
];

export function LivePage({ assignment: { id, classId, addedMinutes, rules }, zone, view, query }: Props) {
  const { counts, rows, now, questions, notices, sections } = view;
  const assignment = { id, classId };
  return (
    <Section
      title="Live"
      lead="This page keeps itself up to date."
      actions={<ClassActions assignment={assignment} addedMinutes={addedMinutes} />}
    >
      <Figures
        figures={{
          Working: counts.working,
          'Not started': counts.notStarted,
          ...(counts.notSubmitted > 0 && { 'Not submitted': counts.notSubmitted }),
          'Handed in': counts.handedIn,
          ...(counts.inSeveralBrowsers > 0 && { 'More than one browser': counts.inSeveralBrowsers }),
          ...(rules.startCode !== null && { 'Start code': rules.startCode }),
        }}
      />
      <AddedMinutes path={assignmentApi(assignment)} minutes={addedMinutes} />
      {notices.map(({ id, text, postedAt }) => (
        <Note key={id}>
          {text}{' '}
          <Muted>
            Posted <Time at={postedAt} zone={zone} />
          </Muted>
        </Note>
      ))}
      <Filters
        search
        choices={[sectionChoice(sections), { name: 'show', label: 'Show', all: 'Everyone', options: SHOWN }]}
      />
      <LiveTable assignment={assignment} rows={rows} now={now} questions={questions} />
      <Pager of={view} query={query} />
    </Section>
  );
}
