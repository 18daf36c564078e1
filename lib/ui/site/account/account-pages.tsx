import { PASSWORD_LENGTH } from '../../../classroom/accounts/auth.ts';
import type { ListedIdentity } from '../../../classroom/accounts/identity-list.ts';
import { ssoOffer } from '../../../classroom/accounts/sso-mode.ts';
import type { Viewer } from '../../../classroom/records.ts';
import { buttonClass } from '../../kit/button.tsx';
import { NoticePage } from '../../kit/notice-page.tsx';
import { PageLink } from '../../kit/page-link.tsx';
import { ReviewGuestWork } from '../../saving/guest-work-prompts.tsx';
import styles from './account.module.css';
import { AccountField, AccountForm } from './account-form.tsx';
import { LinkedAccounts } from './linked-accounts.tsx';
import { NameForm, OwnExport } from './own-data.tsx';
import { ShortSessionSwitch } from './short-session.tsx';
import { passwordVariant, SessionChoice, SsoButton, WaysIn } from './sso-button.tsx';

export const newPassword = {
  type: 'password',
  autoComplete: 'new-password',
  minLength: PASSWORD_LENGTH.min,
  hint: `At least ${PASSWORD_LENGTH.min} characters, and not a common one. Keep it safe: there is no reset by email.`,
};

export function SignInPage({ next, hasLms }: { next: string; hasLms: boolean }) {
  return (
    <NoticePage title="Welcome back" lead="If you worked here as a guest, you can add that work to your account.">
      <WaysIn next={next}>
        <AccountForm
          action="sign-in"
          variant={passwordVariant()}
          label="Sign in"
          onSuccess={{ goTo: next }}
          whenLimited={
            <AccountField
              label="Unlock code"
              name="unlockCode"
              autoComplete="off"
              required={false}
              hint="If someone else is trying wrong passwords, use a browser in which you have signed in before, or ask the staff of your class for a code."
            />
          }
        >
          <AccountField label="Login name" name="login" autoComplete="username" />
          <AccountField label="Password" name="password" type="password" autoComplete="current-password" />
          <SessionChoice />
        </AccountForm>
        <p className={styles.aside}>
          New here? <PageLink href={{ pathname: '/sign-up', query: { next } }}>Create an account</PageLink>
          <br />
          Forgot your password? Your instructor or the administrator can give you a link to reset it.
        </p>
      </WaysIn>
      {hasLms && (
        <p className={styles.aside}>Is your class in an LMS? Open its link there, and you need no password.</p>
      )}
    </NoticePage>
  );
}

export function SignUpPage({ next, isOpen }: { next: string; isOpen: boolean }) {
  if (!isOpen) {
    return (
      <NoticePage
        title="By invitation only"
        lead="Accounts here are made with the personal link or the class code that an instructor gives out."
      >
        <PageLink href="/join" className={buttonClass({ variant: 'primary', size: 'large' })}>
          Enter a class code
        </PageLink>
        <p className={styles.aside}>
          Been here before? <PageLink href={{ pathname: '/sign-in', query: { next } }}>Use your account</PageLink>
        </p>
      </NoticePage>
    );
  }
  return (
    <NoticePage title="Keep your progress" lead="Your lessons, code and answers come with you, to any browser.">
      <WaysIn next={next}>
        <AccountForm action="sign-up" variant={passwordVariant()} label="Create account" onSuccess={{ goTo: next }}>
          <AccountField label="Login name" name="login" autoComplete="username" hint="No email is needed." />
          <AccountField label="Password" name="password" {...newPassword} />
          <AccountField
            label="Your name (optional)"
            name="name"
            autoComplete="name"
            autoCapitalize="words"
            required={false}
          />
          <SessionChoice />
        </AccountForm>
        <p className={styles.aside}>
          Been here before? <PageLink href={{ pathname: '/sign-in', query: { next } }}>Use your account</PageLink>
          <br />
          In a class? <PageLink href="/join">Enter its code</PageLink>
        </p>
      </WaysIn>
    </NoticePage>
  );
}

function PasswordChange({ viewer }: { viewer: Viewer }) {
  return (
    <>
      <h2 className={styles.heading}>Change your password</h2>
      <AccountForm
        action="password"
        label="Change password"
        onSuccess={{ say: 'Changed. Other browsers are signed out.' }}
      >
        <input type="text" autoComplete="username" value={viewer.login} readOnly hidden />
        <AccountField label="Current password" name="password" type="password" autoComplete="current-password" />
        <AccountField label="New password" name="newPassword" {...newPassword} />
      </AccountForm>
    </>
  );
}

interface AccountPageProps {
  viewer: Viewer;
  hasPassword: boolean;
  endsWithBrowser: boolean;
  /** Whether they could link single sign-on now. */
  mayLinkSso: boolean;
  identities: ListedIdentity[];
}

export function AccountPage({ viewer, hasPassword, endsWithBrowser, mayLinkSso, identities }: AccountPageProps) {
  const sso = ssoOffer();
  const usesPassword = hasPassword && !sso?.isOnlyWay;
  const lead = (
    <>
      Signed in as <code>{viewer.login}</code>. Your work is saved on the server.
    </>
  );
  return (
    <NoticePage title={viewer.name} lead={lead}>
      <AccountForm action="sign-out" label="Sign out" variant="secondary" onSuccess={{ goTo: '/' }} />
      <ReviewGuestWork />
      <LinkedAccounts accounts={identities} hasPassword={usesPassword} />
      {sso && mayLinkSso && (
        <div className={styles.notYou}>
          <p className={styles.aside}>
            {sso.isOnlyWay
              ? `This site uses no passwords. Link ${sso.name} to sign in next time.`
              : `${sso.name} can sign you in too.`}
          </p>
          <SsoButton next="/account">Link {sso.name}</SsoButton>
        </div>
      )}
      <h2 className={styles.heading}>This browser</h2>
      <div className={styles.card}>
        <ShortSessionSwitch endsWithBrowser={endsWithBrowser} />
      </div>
      <h2 className={styles.heading}>Change your name</h2>
      <NameForm name={viewer.name} />
      {usesPassword && <PasswordChange viewer={viewer} />}
      <h2 className={styles.heading}>Your data</h2>
      <OwnExport login={viewer.login} />
    </NoticePage>
  );
}
