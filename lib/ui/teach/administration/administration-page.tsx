import type { Reach } from '../../../classroom/accounts/address.ts';
import type { Administration } from '../../../classroom/accounts/administration.ts';
import { counted } from '../../../words/counted.ts';
import { ApiButton } from '../../kit/api-form.tsx';
import { buttonClass } from '../../kit/button.tsx';
import { Card, Muted, Page, PageHeading, Row, Section } from '../../kit/page.tsx';
import { PageLink } from '../../kit/page-link.tsx';
import { Table } from '../../kit/table.tsx';
import { Time } from '../../kit/time.tsx';
import { Invitations } from '../classes/invitations.tsx';
import { ReachNotice } from '../classes/reach-notice.tsx';
import { NoticesForm } from './notices-form.tsx';
import { People } from './people.tsx';
import { PersonalData } from './personal-data.tsx';
import { SingleSignOn } from './single-sign-on.tsx';

function RecentChanges({ changes }: Pick<Administration, 'changes'>) {
  if (changes.length === 0) return <Muted>None yet.</Muted>;
  return (
    <Table label="Recent changes">
      <thead>
        <tr>
          <th>What</th>
          <th>Who and when</th>
        </tr>
      </thead>
      <tbody>
        {changes.map(({ id, at, actorName, actorLogin, summary }) => (
          <tr key={id}>
            <td>{summary}</td>
            <td>
              {actorName} <Muted>{actorLogin}</Muted>
              <br />
              <Muted>
                <Time at={at} zone="UTC" />
              </Muted>
            </td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}

export function AdministrationPage({ site, reach }: { site: Administration; reach: Reach }) {
  const { isSignUpOpen } = site;
  return (
    <Page narrow>
      <PageHeading
        title="Administration"
        lead={`This site has ${counted(site.accounts, 'account')}.`}
        back={{ href: '/classes', label: 'Classes' }}
      />
      <Card>
        <Section
          title="Accounts and classes"
          lead="Reset a password, disable an account, hand a leaver’s classes to someone else, or erase a finished class."
        >
          <Row>
            <PageLink href="/administration/accounts" className={buttonClass()}>
              Find an account
            </PageLink>
            <PageLink href="/administration/classes" className={buttonClass()}>
              All classes
            </PageLink>
          </Row>
        </Section>
      </Card>
      <Card>
        <Section
          title="Instructors and authors"
          lead="Instructors make classes, and see only their own. Authors edit lessons and quizzes in the studio."
        >
          <People people={site.people} />
        </Section>
      </Card>
      <Card>
        <Section
          title="Invitations"
          lead="Whoever opens the link becomes an instructor, with a new account or their own."
        >
          <Invitations path="administration/invitations" who="instructor" open={site.invitations} zone="UTC" />
          <ReachNotice reach={reach} />
        </Section>
      </Card>
      <Card>
        <Section
          title="LMS"
          lead="With Moodle, Canvas, Blackboard or Brightspace, students need no password and scores go back by themselves."
        >
          <Row>
            <PageLink href="/administration/lms" className={buttonClass()}>
              Set up an LMS
            </PageLink>
          </Row>
        </Section>
      </Card>
      <SingleSignOn sso={site.sso} />
      <Card>
        <Section
          title={`Sign-up is ${isSignUpOpen ? 'open' : 'closed'}`}
          lead={
            isSignUpOpen
              ? `Anyone who ${site.sso?.isOnlyWay ? `can sign in with ${site.sso.name}` : 'reaches this site'} can make an account to keep their progress.`
              : 'An account takes an invitation, a personal link or a class code. Guests can still read the courses.'
          }
        >
          <Row>
            <ApiButton method="PATCH" path="administration/site" body={{ isSignUpOpen: !isSignUpOpen }}>
              {isSignUpOpen ? 'Close sign-up' : 'Open sign-up'}
            </ApiButton>
          </Row>
        </Section>
      </Card>
      <Card>
        <Section
          title="Privacy notice and contact"
          lead="The footer of every page links them. Web and email addresses become links."
        >
          <NoticesForm {...site.notices} />
        </Section>
      </Card>
      <Card>
        <Section
          title="One person’s data"
          lead="Download all that this site holds on someone, or erase it for good. Name their account or, if they have none, their email address on a roster."
        >
          <PersonalData />
        </Section>
      </Card>
      <Section title="Recent changes">
        <RecentChanges changes={site.changes} />
      </Section>
    </Page>
  );
}
