import type { Reach } from '../../../classroom/accounts/address.ts';
import type { AccountDetails } from '../../../classroom/accounts/directory.ts';
import type { Holdings } from '../../../classroom/enrolment/hand-over.ts';
import { ApiButton } from '../../kit/api-form.tsx';
import { Card, Muted, Page, PageHeading, Row, Section } from '../../kit/page.tsx';
import { Note } from '../../kit/status.tsx';
import { Time } from '../../kit/time.tsx';
import { ReachNotice } from '../classes/reach-notice.tsx';
import { roleOf } from './accounts-page.tsx';
import styles from './administration.module.css';
import { HandOver } from './hand-over.tsx';
import { PersonalData } from './personal-data.tsx';
import { ResetLink } from './reset-link.tsx';

const PLACES = { instructor: 'instructor', assistant: 'assistant', student: 'student', waiting: 'waiting to join' };

interface Props {
  account: AccountDetails;
  holdings: Holdings;
  isOwn: boolean;
  reach: Reach;
}

function Disabling({ path, account: { name, disabledAt } }: Pick<Props, 'account'> & { path: string }) {
  const confirm = {
    title: `Disable the account of ${name}?`,
    text: 'They are signed out at once, even in the middle of an exam. Invitations and reset links that they made stop working.',
    action: 'Disable',
  };
  return (
    <Card>
      <Section
        title={disabledAt ? 'Enable the account' : 'Disable the account'}
        lead={
          disabledAt
            ? 'They can then sign in as before.'
            : 'Nothing signs it in until you enable it. Its classes, work and grades stay.'
        }
      >
        <Row>
          <ApiButton
            method="PATCH"
            path={path}
            body={{ isDisabled: !disabledAt }}
            confirm={disabledAt ? undefined : confirm}
          >
            {disabledAt ? 'Enable' : 'Disable…'}
          </ApiButton>
        </Row>
      </Section>
    </Card>
  );
}

export function AccountPage({ account, holdings, isOwn, reach }: Props) {
  const { id, name, login, disabledAt, waysIn, classes } = account;
  const path = `administration/accounts/${id}`;
  const ways =
    waysIn.length > 0 && ` Signs in with ${new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(waysIn)}.`;
  const lead = (
    <>
      {roleOf(account)}, with the login name <code>{login}</code>.{ways}
    </>
  );
  return (
    <Page narrow>
      <PageHeading title={name} lead={lead} back={{ href: '/administration/accounts', label: 'Accounts' }} />
      {disabledAt && (
        <Note tone="warn">
          This account has been disabled since <Time at={disabledAt} zone="UTC" />.
        </Note>
      )}
      <Card>
        <Section title="Classes" lead={classes.length === 0 && 'They are in no class.'}>
          {classes.length > 0 && (
            <ul className={styles.list}>
              {classes.map(({ id, title, as, archivedAt }) => (
                <li key={id + as}>
                  {title}{' '}
                  <Muted>
                    {PLACES[as]}
                    {archivedAt && ', archived'}
                  </Muted>
                </li>
              ))}
            </ul>
          )}
        </Section>
      </Card>
      {account.usesPasswords && !isOwn && !disabledAt && (
        <Card>
          <Section
            title="Reset the password"
            lead="Whoever has the link can take the account, so give it only to them. It works once, within two days."
          >
            <ResetLink path={path} />
            <ReachNotice reach={reach} />
          </Section>
        </Card>
      )}
      {!isOwn && <Disabling path={path} account={account} />}
      <HandOver path={path} {...holdings} />
      <Card>
        <Section title="Their data" lead="Download all that this site holds on them, or erase it for good.">
          <PersonalData login={login} />
        </Section>
      </Card>
    </Page>
  );
}
