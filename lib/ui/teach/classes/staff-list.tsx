'use client';

import type { StaffMember } from '../../../classroom/enrolment/staff.ts';
import { ApiButton } from '../../kit/api-form.tsx';
import { Muted } from '../../kit/page.tsx';
import { Table } from '../../kit/table.tsx';
import { AddByLogin } from './add-by-login.tsx';

interface StaffListProps {
  classId: string;
  members: StaffMember[];
  viewerId: string;
  canManage: boolean;
}

const LEAVING = { title: 'Leave this class?', text: 'You will no longer see it.', action: 'Leave' };

const removing = (name: string) => ({
  title: `Remove ${name} from the staff?`,
  text: 'They will no longer see this class. The marks that they gave stay.',
  action: 'Remove',
});

export function StaffList({ classId, members, viewerId, canManage }: StaffListProps) {
  const path = `classes/${classId}/staff`;
  const instructors = members.filter(({ role }) => role === 'instructor').length;
  return (
    <>
      <Table label="Staff">
        <thead>
          <tr>
            <th>Name</th>
            <th>Role</th>
            <th>
              <span className="visually-hidden">Actions</span>
            </th>
          </tr>
        </thead>
        <tbody>
          {members.map(({ id, name, login, role }) => (
            <tr key={id}>
              <th scope="row">
                {name} <Muted>{login}</Muted>
              </th>
              <td>{role === 'instructor' ? 'Instructor' : 'Assistant'}</td>
              <td data-actions>
                {canManage && (role === 'assistant' || instructors > 1) && (
                  <ApiButton
                    method="DELETE"
                    path={`${path}/${id}`}
                    size="small"
                    variant="ghost"
                    confirm={id === viewerId ? LEAVING : removing(name)}
                    goTo={id === viewerId ? () => '/classes' : undefined}
                  >
                    {id === viewerId ? 'Leave' : 'Remove'}
                  </ApiButton>
                )}
              </td>
            </tr>
          ))}
        </tbody>
      </Table>
      {canManage && (
        <AddByLogin method="POST" path={path} roles={{ assistant: 'Assistant', instructor: 'Instructor' }} />
      )}
    </>
  );
}
