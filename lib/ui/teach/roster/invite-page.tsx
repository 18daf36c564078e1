import { Download } from 'lucide-react';
import { reachOf } from '../../../classroom/accounts/address.ts';
import { can, type StaffAccess } from '../../../classroom/classes/access.ts';
import { codeAsShown } from '../../../classroom/classes/secrets.ts';
import { ApiButton } from '../../kit/api-form.tsx';
import { buttonClass } from '../../kit/button.tsx';
import { LinkBox } from '../../kit/link-box.tsx';
import { Card, Muted, Narrow, PageHeading, Row, Section } from '../../kit/page.tsx';
import { ReachNotice } from '../classes/reach-notice.tsx';
import styles from './roster.module.css';

interface InvitePageProps {
  staff: StaffAccess;
  origin: string;
  seats: number;
  unclaimed: number;
}

function PersonalLinks({ staff, seats, unclaimed }: Omit<InvitePageProps, 'origin'>) {
  if (!can(staff, 'export')) return <Muted>Only an instructor can download them.</Muted>;
  if (seats === 0) return <Muted>Import a roster first, and each student gets one.</Muted>;
  const href = `/api/classes/${staff.class.id}/roster/links`;
  return (
    <Row>
      <a href={href} download className={buttonClass({ variant: 'primary' })}>
        <Download size={16} /> Download all {seats}
      </a>
      {unclaimed > 0 && unclaimed < seats && (
        <a href={`${href}?unclaimed`} download className={buttonClass()}>
          Only the {unclaimed} not joined
        </a>
      )}
    </Row>
  );
}

export function InvitePage({ origin, ...props }: InvitePageProps) {
  const { id, takesRequests } = props.staff.class;
  const code = codeAsShown(props.staff.class.code);
  return (
    <Narrow>
      <PageHeading
        title="Invite students"
        lead="Warren sends no mail. Hand out the code, the personal links, or both."
        back={{ href: `/teach/${id}/roster`, label: 'Roster' }}
      />
      <ReachNotice reach={reachOf(origin)} />
      <Card>
        <Section
          title="Class code"
          lead={
            takesRequests
              ? `Students enter it at ${origin}/join with their id. You then approve the suggested matches on the roster.`
              : 'Joining by code is off.'
          }
        >
          {takesRequests && (
            <>
              <p className={styles.code}>{code}</p>
              <LinkBox label="A link with the code filled in" link={`${origin}/join/${code}`} />
            </>
          )}
          {can(props.staff, 'edit') && (
            <Row>
              <ApiButton method="PATCH" path={`classes/${id}/code`} body={{ takesRequests: !takesRequests }}>
                Turn the code {takesRequests ? 'off' : 'on'}
              </ApiButton>
              {takesRequests && (
                <ApiButton
                  method="PATCH"
                  path={`classes/${id}/code`}
                  body={{ replace: props.staff.class.code }}
                  variant="ghost"
                  confirm={{ title: 'Replace the code?', text: 'The old one stops working.', action: 'Replace it' }}
                >
                  Replace it
                </ApiButton>
              )}
            </Row>
          )}
        </Section>
      </Card>
      <Card>
        <Section
          title="Personal links"
          lead="Each link gives one seat to whoever opens it first, with no approval. The CSV file has a row for each student, ready for a mail merge."
        >
          <PersonalLinks {...props} />
        </Section>
      </Card>
    </Narrow>
  );
}
