'use client';

import { useState } from 'react';
import { Button, buttonClass } from '../../kit/button.tsx';
import { NoticePage } from '../../kit/notice-page.tsx';
import { ErrorLine } from '../../kit/status.tsx';
import { withFields } from '../../kit/use-api.ts';
import { enterPath, launchPath } from '../../teach/lms/paths.ts';
import { useStep } from '../../teach/lms/use-step.ts';
import styles from '../account/account.module.css';
import { OwnerFields } from '../account/account-form.tsx';

interface AccountStepProps {
  launch: string;
  lms: string;
  /** As the LMS gave it. */
  name: string | null;
  signedInAs?: string;
  isSeatHeld: boolean;
  /** If the site has single sign-on. A provider shows in no frame, so from one it opens in a new window. */
  sso?: { name: string; secret: string; isInFrame: boolean };
}

export function AccountStep({ launch, lms, name, signedInAs, isSeatHeld, sso }: AccountStepProps) {
  const { answer, error, button } = useStep(launch, 'account');
  const [hasAccount, setHasAccount] = useState(isSeatHeld);
  const [hasLeft, setLeft] = useState(false);
  if (!hasAccount) {
    const lead = `You have come from ${lms} for the first time. Do you already have an account in Warren?`;
    return (
      <NoticePage title={name ? `Welcome, ${name}` : 'Welcome'} lead={lead}>
        <div className={styles.card}>
          <Button variant="primary" size="large" {...button} onClick={() => answer({})}>
            No, I am new here
          </Button>
          <Button size="large" {...button} onClick={() => setHasAccount(true)}>
            Yes, link my account
          </Button>
          <ErrorLine error={error} />
        </div>
        {signedInAs && (
          <p className={styles.aside}>
            This browser is signed in as <code>{signedInAs}</code>. If that is you, link it to keep your work.
          </p>
        )}
      </NoticePage>
    );
  }
  const why = isSeatHeld ? 'Your seat in this class belongs to an account in Warren. ' : '';
  return (
    <NoticePage
      title="Link your account"
      lead={`${why}${sso ? 'Sign in to it' : 'Give its password'} once. After that, ${lms} signs ${name ?? 'you'} in to it.`}
    >
      {sso && (
        <>
          <form
            method="post"
            action={`/api/${launchPath(launch, 'sso')}`}
            target={sso.isInFrame ? '_blank' : undefined}
            rel="noopener"
            className={styles.bare}
            onSubmit={() => setLeft(sso.isInFrame)}
          >
            <input type="hidden" name="secret" value={sso.secret} />
            <Button type="submit" variant={hasLeft ? 'secondary' : 'primary'} size="large" className={styles.sso}>
              Sign in with {sso.name}
            </Button>
            {hasLeft && (
              <a href={enterPath(launch)} className={buttonClass({ variant: 'primary', size: 'large' })}>
                Go on
              </a>
            )}
          </form>
          <p className={styles.or}>or use its password</p>
        </>
      )}
      <form method="post" className={styles.card} onSubmit={withFields((existing) => answer({ existing }))}>
        <OwnerFields login={signedInAs} />
        <ErrorLine error={error} />
        <Button type="submit" variant={sso ? 'secondary' : 'primary'} size="large" {...button}>
          Link and go on
        </Button>
      </form>
      <p className={styles.aside}>
        {isSeatHeld ? (
          'If you cannot sign in to it, ask the staff of your class to unlink it on the roster. Your work stays with your seat.'
        ) : (
          <Button variant="ghost" onClick={() => setHasAccount(false)}>
            Back
          </Button>
        )}
      </p>
    </NoticePage>
  );
}
