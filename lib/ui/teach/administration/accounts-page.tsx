import type { FoundAccounts } from '../../../classroom/accounts/directory.ts';
import type { Viewer } from '../../../classroom/records.ts';
import { Muted, Page, PageHeading, Row } from '../../kit/page.tsx';
import { PageLink } from '../../kit/page-link.tsx';
import { Badge, EmptyState } from '../../kit/status.tsx';
import { Table } from '../../kit/table.tsx';
import { type Choice, Filters } from '../gradebook/filters.tsx';
import styles from './administration.module.css';

const ROLES = { student: 'Learner', instructor: 'Instructor', administrator: 'Administrator' };
const SHOW: Choice = { name: 'show', label: 'Show', all: 'All accounts', options: [['disabled', 'Disabled']] };

export const roleOf = ({ role, isAuthor }: Viewer) => ROLES[role] + (isAuthor ? ' and author' : '');

export function AccountsPage({ accounts, hasMore }: FoundAccounts) {
  return (
    <Page narrow>
      <PageHeading title="Accounts" back={{ href: '/administration', label: 'Administration' }} />
      <Filters search wording={{ label: 'Search accounts', placeholder: 'Name, login or id' }} choices={[SHOW]} />
      {accounts.length === 0 ? (
        <EmptyState title="No account fits">Someone who is on a roster has no account until they join.</EmptyState>
      ) : (
        <Table label="Accounts" className={styles.names}>
          <thead>
            <tr>
              <th>Name</th>
              <th>Role</th>
            </tr>
          </thead>
          <tbody>
            {accounts.map((account) => (
              <tr key={account.id}>
                <th scope="row">
                  <PageLink href={`/administration/accounts/${account.id}`}>{account.name}</PageLink>{' '}
                  <Muted>{account.login}</Muted>
                </th>
                <td>
                  <Row>
                    {roleOf(account)} {account.disabledAt && <Badge tone="bad">Disabled</Badge>}
                  </Row>
                </td>
              </tr>
            ))}
          </tbody>
        </Table>
      )}
      {hasMore && <Muted>These are the first {accounts.length}. Search to find the others.</Muted>}
    </Page>
  );
}
