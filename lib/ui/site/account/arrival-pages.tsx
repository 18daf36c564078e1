// Where links and class codes lead.
import type { ReactNode } from 'react';
import type { Invitation } from '../../../classroom/enrolment/invitations.ts';
import type { Viewer } from '../../../classroom/records.ts';
import { buttonClass } from '../../kit/button.tsx';
import { NoticePage } from '../../kit/notice-page.tsx';
import { PageLink } from '../../kit/page-link.tsx';
import styles from './account.module.css';
import { AccountField, AccountForm } from './account-form.tsx';
import { newPassword } from './account-pages.tsx';
import { ShortSessionChoice } from './short-session.tsx';
import { passwordVariant, SessionChoice, WaysIn } from './sso-button.tsx';

interface Place {
  viewer: Viewer | null;
  /** This page, to come back to after signing in or out. */
  path: string;
}

interface ArrivalFormProps extends Place {
  action: string;
  label: string;
  /** What to put in a new account's fields. */
  suggested?: { name?: string; login?: string };
  children?: ReactNode;
}

/** For the account that is signed in, or else for a new one. */
function ArrivalForm({ viewer, path, action, label, suggested, children }: ArrivalFormProps) {
  if (viewer) {
    return (
      <>
        <AccountForm action={action} label={label}>
          {children}
        </AccountForm>
        <div className={styles.notYou}>
          <p className={styles.aside}>
            You are signed in as {viewer.name} (<code>{viewer.login}</code>).
          </p>
          <AccountForm action="sign-out" label="Not you? Sign out" variant="ghost" onSuccess={{ goTo: path }} />
        </div>
      </>
    );
  }
  return (
    <WaysIn next={path}>
      <AccountForm action={action} label={label} variant={passwordVariant()} makesAccount>
        {children}
        <AccountField
          label="Your name"
          name="name"
          autoComplete="name"
          autoCapitalize="words"
          defaultValue={suggested?.name}
        />
        <AccountField
          label="Login name"
          name="login"
          autoComplete="username"
          defaultValue={suggested?.login}
          hint="Choose one to sign in with."
        />
        <AccountField label="Password" name="password" {...newPassword} />
        <SessionChoice />
      </AccountForm>
      <p className={styles.aside}>
        Have an account here? <PageLink href={{ pathname: '/sign-in', query: { next: path } }}>Use it instead</PageLink>
      </p>
    </WaysIn>
  );
}

export function DeadLinkPage({ title = 'This link no longer works', lead }: { title?: string; lead: string }) {
  return (
    <NoticePage title={title} lead={lead}>
      <PageLink href="/classes" className={buttonClass({ variant: 'primary', size: 'large' })}>
        Go to your classes
      </PageLink>
    </NoticePage>
  );
}

const OFFERS = {
  administrator: [
    'Set up Warren',
    'This link makes you the administrator, who can teach and invites other instructors.',
  ],
  instructor: [
    'Teach with Warren',
    'You are invited as an instructor: you can make classes, set work and export grades.',
  ],
  assistant: ['Assist a class', 'As an assistant you can view work, mark, comment and grant extensions.'],
} as const;

export function InvitationPage({
  viewer,
  token,
  invitation,
}: {
  viewer: Viewer | null;
  token: string;
  invitation: Invitation;
}) {
  const [title, lead] = OFFERS[invitation.purpose];
  return (
    <NoticePage title={invitation.class ? `Assist ${invitation.class.title}` : title} lead={lead}>
      <ArrivalForm
        viewer={viewer}
        path={`/invitation/${token}`}
        action={`invitation/${token}`}
        label={invitation.purpose === 'administrator' ? 'Become the administrator' : 'Accept the invitation'}
        suggested={{ name: invitation.note }}
      />
    </NoticePage>
  );
}

interface SeatPageProps {
  viewer: Viewer | null;
  token: string;
  classTitle: string;
  name: string;
}

export function SeatPage({ viewer, token, classTitle, name }: SeatPageProps) {
  const lead = (
    <>
      This is the personal link of <strong>{name}</strong>. If that is not you, tell your instructor.
    </>
  );
  return (
    <NoticePage title={`Join ${classTitle}`} lead={lead}>
      <ArrivalForm
        viewer={viewer}
        path={`/seat/${token}`}
        action={`seat/${token}`}
        label="Join the class"
        suggested={{ name }}
      />
    </NoticePage>
  );
}

export function JoinPage({ viewer, path, code }: Place & { code?: string }) {
  return (
    <NoticePage title="Join a class" lead="Give the code from your instructor. Staff then match you to their roster.">
      <ArrivalForm viewer={viewer} path={path} action="join" label="Ask to join">
        <AccountField
          label="Class code"
          name="code"
          defaultValue={code}
          autoComplete="off"
          autoCapitalize="characters"
        />
        <AccountField
          label="Student id, university login or email"
          name="knownAs"
          autoComplete="off"
          hint="Whichever your instructor knows you by."
        />
      </ArrivalForm>
    </NoticePage>
  );
}

export function SignInLinkPage({ token, login }: { token: string; login: string }) {
  return (
    <NoticePage
      title="Sign in with this link"
      lead={
        <>
          It works once, for the login name <code>{login}</code>.
        </>
      }
    >
      <AccountForm action={`sign-in/${token}`} label="Sign in" />
    </NoticePage>
  );
}

export function ResetPage({ token, login }: { token: string; login: string }) {
  const lead = (
    <>
      For the login name <code>{login}</code>. Every other browser will be signed out, and whatever was linked to the
      account with its old password will be unlinked.
    </>
  );
  return (
    <NoticePage title="Choose a new password" lead={lead}>
      <AccountForm action={`reset/${token}`} label="Set password and sign in">
        <input type="text" autoComplete="username" value={login} readOnly hidden />
        <AccountField label="New password" name="password" {...newPassword} />
        <ShortSessionChoice />
      </AccountForm>
    </NoticePage>
  );
}
