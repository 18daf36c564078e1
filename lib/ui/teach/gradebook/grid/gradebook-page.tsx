import type { StaffAccess } from '../../../../classroom/classes/access.ts';
import type { Gradebook } from '../../../../classroom/gradebook/gradebook.ts';
import type { Listing } from '../../../../classroom/gradebook/listing.ts';
import { categoriesPath } from '../../../../classroom/gradebook/paths.ts';
import { buttonClass } from '../../../kit/button.tsx';
import { Muted, PageHeading } from '../../../kit/page.tsx';
import { PageLink } from '../../../kit/page-link.tsx';
import { EmptyState, Note } from '../../../kit/status.tsx';
import { uncountedText } from '../categories/weights-note.tsx';
import { Filters } from '../filters.tsx';
import { Pager, sectionChoice } from '../lists.tsx';
import { Grid } from './grid.tsx';

const SHOWN: [string, string][] = [
  ['missing', 'With missing work'],
  ['awaiting', 'With work to mark'],
  ['removed', 'Removed from the roster'],
];

export function GradebookPage({ staff, book, query }: { staff: StaffAccess; book: Gradebook; query: Listing }) {
  const home = `/teach/${staff.class.id}`;
  const toCategories = (
    <PageLink href={categoriesPath(staff.class.id)} className={buttonClass()}>
      Categories
    </PageLink>
  );
  const uncounted = uncountedText({ categories: book.categories, work: book.columns });
  if (!book.hasStudents || book.columns.length === 0) {
    const [title, href, next] = book.hasStudents
      ? ['Nothing is assigned yet', home, 'Go to the assignments']
      : ['Nobody is on the roster yet', `${home}/roster`, 'Go to the roster'];
    const action = (
      <PageLink href={href} className={buttonClass({ variant: 'primary' })}>
        {next}
      </PageLink>
    );
    return (
      <>
        <PageHeading title="Gradebook" actions={toCategories} />
        <EmptyState title={title} action={action}>
          The gradebook has a row for each student and a column for each assignment.
        </EmptyState>
      </>
    );
  }
  return (
    <>
      <PageHeading title="Gradebook" actions={toCategories} />
      {uncounted && <Note tone="warn">{uncounted}</Note>}
      <Filters
        search
        choices={[sectionChoice(book.sections), { name: 'show', label: 'Show', all: 'Everyone', options: SHOWN }]}
      />
      {book.count === 0 ? (
        <EmptyState title="No such student">Nobody fits these filters.</EmptyState>
      ) : (
        <Grid classId={staff.class.id} book={book} query={query} />
      )}
      <Pager of={book} query={query} />
      <Muted>
        The total is weighted. Missing work counts as nothing earned; work that is excused, not due or still to mark is
        left out. From a name, the arrow keys move between cells.
      </Muted>
    </>
  );
}
