import type { Administration } from '../../../classroom/accounts/administration.ts';
import { counted } from '../../../words/counted.ts';
import { Card, Section } from '../../kit/page.tsx';
import styles from '../lms/lms.module.css';

export function SingleSignOn({ sso }: Pick<Administration, 'sso'>) {
  if (!sso) {
    return (
      <Card>
        <Section
          title="Single sign-on is off"
          lead="People can sign in through your institution’s OpenID Connect provider."
        >
          <p>
            Whoever runs the server turns it on, as <code>docs/operating.md</code> describes.
          </p>
        </Section>
      </Card>
    );
  }
  const { name, issuer, clientId, isOnlyWay, linked, redirectUri } = sso;
  return (
    <Card className={styles.wrapping}>
      <Section
        title={isOnlyWay ? 'Single sign-on replaces passwords' : 'Single sign-on is on'}
        lead={`${name} signs people in to ${counted(linked, 'account')}. Its issuer is ${issuer}, and Warren’s client id is ${clientId}.`}
      >
        <p>
          The provider must allow the redirect URI <code>{redirectUri}</code>.
        </p>
        <p>
          If someone cannot get in, run <code>warren sign-in-link LOGIN</code> on the server.
        </p>
      </Section>
    </Card>
  );
}
