import { Page, PageHeading, Section } from '../../kit/page.tsx';
import { PageLink } from '../../kit/page-link.tsx';
import { NoticeText, Text } from './notice-text.tsx';

/** The site's own notice, if it has one, and then what is true of every Warren. */
export function PrivacyPage({ privacy }: { privacy: string }) {
  const lead = privacy
    ? undefined
    : 'Whoever runs this site has not added a notice of their own. This is what its software, Warren, does.';
  return (
    <Page narrow>
      <PageHeading title="Privacy" lead={lead} />
      {privacy && <NoticeText text={privacy} />}
      <Section title="What Warren stores">
        <Text>
          <ul>
            <li>
              <strong>As a guest:</strong> your work stays in your browser. The server checks your answers to quizzes,
              and does not keep them.
            </li>
            <li>
              <strong>With an account:</strong> your login name, your name, a hash of your password, your sessions, and
              your progress, answers and code. If you come from a learning platform (LMS) or by single sign-on, also the
              id by which it knows you.
            </li>
            <li>
              <strong>In a class:</strong> your row of the roster, which can have your name, email address, student id,
              section and extra time. Also your attempts and their times, when another browser joined one, your runs of
              labs and use of hints, your scores, comments from staff, and a record of changes.
            </li>
            <li>
              <strong>As staff or an author:</strong> your questions, your drafts, and a record of what you marked and
              changed.
            </li>
            <li>
              <strong>In your browser:</strong> cookies that sign you in, recognise this browser and keep your choices,
              and any work that has not been sent yet.
            </li>
          </ul>
          <p>
            Warren has no advertising and no analytics. It does not store your network address, only a hash of it that
            limits sign-ups and guesses at class codes. A server in front of Warren may keep its own logs.
          </p>
        </Text>
      </Section>
      <Section title="Who can see it">
        <Text>
          <p>
            The staff of your class see your work and your progress in its course, including the code of your latest
            runs. Other students do not. If the class is linked to an LMS, your released scores are sent there. The
            administrator can export everything about you, and whoever runs the server can read its database and
            backups.
          </p>
        </Text>
      </Section>
      <Section title="What you can do">
        <Text>
          <p>
            On <PageLink href="/account">your account’s page</PageLink> you can change your name and download your data.
            It is kept until staff delete it or the administrator erases it, and backups can hold it for longer. To have
            it erased, <PageLink href="/contact">contact this site</PageLink>.
          </p>
        </Text>
      </Section>
    </Page>
  );
}
