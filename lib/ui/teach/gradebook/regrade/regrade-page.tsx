import { type AssignmentRef, assignmentPath } from '../../../../classroom/gradebook/paths.ts';
import type { RegradeForm, RegradeQuery } from '../../../../classroom/regrade/versions.ts';
import { counted } from '../../../../words/counted.ts';
import { Section } from '../../../kit/page.tsx';
import { PageLink } from '../../../kit/page-link.tsx';
import { Note } from '../../../kit/status.tsx';
import { Filters } from '../filters.tsx';
import { Corrections } from './corrections.tsx';

/** The one that new attempts get comes first. */
const versionName = (index: number, count: number) =>
  index === 0 ? 'Current' : `Earlier${count > 2 ? ` (${index} of ${count - 1})` : ''}`;

export function RegradePage({
  assignment: { id, classId },
  form,
  query,
}: {
  assignment: AssignmentRef;
  form: RegradeForm;
  query: RegradeQuery;
}) {
  const assignment = { id, classId };
  const versions = form.versions.map(({ hash, attempts }, index): [string, string] => [
    hash,
    `${versionName(index, form.versions.length)}: ${counted(attempts, 'attempt')}`,
  ]);
  return (
    <Section
      title="Regrade"
      lead="Correct a key, or drop or reweight a question or goal. You see whose scores change before any does, and overrides, marks and comments stay. You can correct the original in your bank too. One in the course is not changed."
    >
      {query.changed !== undefined && (
        <Note tone="good" role="status">
          Regraded, which changed {counted(query.changed, 'score')}.{' '}
          {query.inBank !== undefined && `Corrected ${counted(query.inBank, 'question')} in your bank. `}See the{' '}
          <PageLink href={assignmentPath(assignment, 'results')}>results</PageLink> or the{' '}
          <PageLink href={`/teach/${classId}/audit?assignment=${id}`}>audit trail</PageLink>.
        </Note>
      )}
      {versions.length > 1 && (
        <>
          <Note tone="warn">Its content changed after some students began. Each version is corrected by itself.</Note>
          <Filters choices={[{ name: 'version', label: 'Version', usual: form.version, options: versions }]} />
        </>
      )}
      <Corrections assignment={assignment} form={form} opened={query.question} />
    </Section>
  );
}
