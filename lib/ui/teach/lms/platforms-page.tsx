import type { PlatformView } from '../../../classroom/lti/platforms/platforms.ts';
import type { ToolAddresses } from '../../../classroom/lti/platforms/tool.ts';
import { ApiButton } from '../../kit/api-form.tsx';
import { Card, Muted, Page, PageHeading, Row, Section, Stack } from '../../kit/page.tsx';
import { Note } from '../../kit/status.tsx';
import { Time } from '../../kit/time.tsx';
import { PlatformCard } from './platform-card.tsx';
import { Register } from './register.tsx';

interface PlatformsPageProps {
  platforms: PlatformView[];
  tool: ToolAddresses;
  keyMadeAt?: Date;
  isPaused: boolean;
}

export function PlatformsPage({ platforms, tool, keyMadeAt, isPaused }: PlatformsPageProps) {
  return (
    <Page narrow>
      <PageHeading
        title="LMS"
        lead="Register a learning management system once, by LTI 1.3. Its instructors can then link their courses, its students need no password, and scores go back by themselves."
        back={{ href: '/administration', label: 'Administration' }}
      />
      {isPaused && (
        <Note tone="warn">
          <Stack>
            <p>
              <strong>This site was restored from a backup, so it syncs no scores or rosters.</strong> If it is a trial
              copy, leave it so. When you resume, Warren shows each class’s staff where the LMS’s grades differ from its
              own.
            </p>
            <Row>
              <ApiButton method="POST" path="administration/lms/resume" size="small">
                Resume syncing
              </ApiButton>
            </Row>
          </Stack>
        </Note>
      )}
      {platforms.map((platform) => (
        <PlatformCard key={platform.id} platform={platform} />
      ))}
      <Card>
        <Section
          title={platforms.length > 0 ? 'Register another LMS' : 'Register an LMS'}
          lead="Give a registration link to the LMS’s administrator, and the two systems set each other up. Blackboard must be registered by hand."
        >
          {!tool.origin.startsWith('https:') && (
            <Note tone="warn">
              An LMS on another computer cannot use <code>{tool.origin}</code>. Serve Warren over HTTPS, and set{' '}
              <code>WARREN_URL</code> to that address, before you register.
            </Note>
          )}
          <Register tool={tool} />
        </Section>
      </Card>
      {keyMadeAt && (
        <Card>
          <Section
            title="Signing key"
            lead="Warren signs what it sends with a key that is kept in the database, and so in every backup. An LMS fetches a new one by itself."
          >
            <Row>
              <ApiButton
                method="POST"
                path="administration/lms/key"
                confirm={{
                  title: 'Replace the signing key?',
                  text: 'The old key is deleted at once, and is no longer published after 15 minutes.',
                  action: 'Replace',
                  isDangerous: false,
                }}
              >
                Replace the key
              </ApiButton>
              <Muted>
                Made on <Time at={keyMadeAt} zone="UTC" />.
              </Muted>
            </Row>
          </Section>
        </Card>
      )}
    </Page>
  );
}
