import type { ListedClass } from '../../../classroom/personal-data/cohort.ts';
import { buttonClass } from '../../kit/button.tsx';
import { Muted, Page, PageHeading, Row } from '../../kit/page.tsx';
import { PageLink } from '../../kit/page-link.tsx';
import { Badge, EmptyState, Note } from '../../kit/status.tsx';
import { Table } from '../../kit/table.tsx';
import { Filters } from '../gradebook/filters.tsx';
import styles from './administration.module.css';

const LISTED = 100;

function ClassRow({ id, title, createdAt, archivedAt, erasingSince, instructors, seats }: ListedClass) {
  return (
    <tr>
      <th scope="row">
        <Row>
          {title}
          {erasingSince ? <Badge tone="bad">Partly erased</Badge> : archivedAt && <Badge>Archived</Badge>}
        </Row>
        <Row>
          <Muted>
            Made {createdAt.toLocaleDateString('en-GB', { month: 'short', year: 'numeric', timeZone: 'UTC' })}
          </Muted>
          {instructors.map(({ id, name }) => (
            <PageLink key={id} href={`/administration/accounts/${id}`}>
              {name}
            </PageLink>
          ))}
        </Row>
      </th>
      <td data-number>{seats.toLocaleString('en')}</td>
      <td data-actions>
        <PageLink
          href={`/administration/classes/${id}`}
          className={buttonClass({ size: 'small' })}
          aria-label={`Erase ${title}`}
        >
          Erase…
        </PageLink>
      </td>
    </tr>
  );
}

export function ClassesPage({ classes, hasErased }: { classes: ListedClass[]; hasErased: boolean }) {
  return (
    <Page narrow>
      <PageHeading
        title="All classes"
        lead="Oldest first. To hand one over, open its instructor’s account."
        back={{ href: '/administration', label: 'Administration' }}
      />
      {hasErased && (
        <Note tone="good" role="status">
          The class has been erased.
        </Note>
      )}
      <Filters search wording={{ label: 'Search classes', placeholder: 'Title or instructor' }} choices={[]} />
      {classes.length === 0 ? (
        <EmptyState title="No class to show" />
      ) : (
        <Table label="Classes" className={styles.names}>
          <thead>
            <tr>
              <th>Class and instructors</th>
              <th data-number>Seats</th>
              <th>
                <span className="visually-hidden">Actions</span>
              </th>
            </tr>
          </thead>
          <tbody>
            {classes.slice(0, LISTED).map((each) => (
              <ClassRow key={each.id} {...each} />
            ))}
          </tbody>
        </Table>
      )}
      {classes.length > LISTED && <Muted>These are the first {LISTED}. Search to find the others.</Muted>}
    </Page>
  );
}
