'use client';

import type { Administration } from '../../../classroom/accounts/administration.ts';
import { ApiButton } from '../../kit/api-form.tsx';
import { Muted, Row } from '../../kit/page.tsx';
import { PageLink } from '../../kit/page-link.tsx';
import { Badge } from '../../kit/status.tsx';
import { Table } from '../../kit/table.tsx';
import { AddByLogin } from '../classes/add-by-login.tsx';

const PATH = 'administration/people';

const FROM_LMS = { current: 'While the LMS says so', lapsed: 'No longer in the LMS' };

interface PowerProps {
  login: string;
  power: 'canTeach' | 'isAuthor';
  has: boolean;
  otherwise?: string;
}

function Power({ login, power, has, otherwise = 'No' }: PowerProps) {
  return (
    <Row>
      <Badge tone={has ? 'good' : 'neutral'}>{has ? 'Yes' : otherwise}</Badge>
      <ApiButton method="PATCH" path={PATH} body={{ login, [power]: !has }} size="small" variant="ghost">
        {has ? 'Revoke' : 'Allow'}
        <span className="visually-hidden">
          {power === 'canTeach' ? 'teaching' : 'authoring'} for {login}
        </span>
      </ApiButton>
    </Row>
  );
}

export function People({ people }: Pick<Administration, 'people'>) {
  return (
    <>
      <Table label="Instructors and authors">
        <thead>
          <tr>
            <th>Name</th>
            <th>Instructor</th>
            <th>Author</th>
          </tr>
        </thead>
        <tbody>
          {people.map(({ id, name, login, role, lmsRole, isAuthor }) => (
            <tr key={login}>
              <th scope="row">
                <PageLink href={`/administration/accounts/${id}`}>{name}</PageLink> <Muted>{login}</Muted>
              </th>
              <td>
                {role === 'administrator' ? (
                  <Badge tone="accent">Administrator</Badge>
                ) : (
                  <Power
                    login={login}
                    power="canTeach"
                    has={role === 'instructor' && !lmsRole}
                    otherwise={lmsRole && FROM_LMS[lmsRole]}
                  />
                )}
              </td>
              <td>
                <Power login={login} power="isAuthor" has={isAuthor} />
              </td>
            </tr>
          ))}
        </tbody>
      </Table>
      <AddByLogin
        method="PATCH"
        path={PATH}
        roles={{ canTeach: 'Instructor', isAuthor: 'Author' }}
        body={({ login, role = '' }) => ({ login, [role]: true })}
      />
    </>
  );
}
