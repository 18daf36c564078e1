'use client';

import { useState } from 'react';
import type { NewcomerView } from '../../../classroom/sso/newcomer.ts';
import { Button } from '../../kit/button.tsx';
import { NoticePage } from '../../kit/notice-page.tsx';
import { useHydrated } from '../../kit/use-hydrated.ts';
import styles from './account.module.css';
import { AccountField, AccountForm, OwnerFields } from './account-form.tsx';

export function NewcomerPage({ provider, name, needsCode, signedInAs, isProven }: NewcomerView) {
  const [hasAccount, setHasAccount] = useState(signedInAs !== undefined);
  const other = (
    <p className={styles.aside}>
      <Button size="large" disabled={!useHydrated()} onClick={() => setHasAccount(!hasAccount)}>
        {hasAccount ? 'I am new here' : 'Link an account that I have'}
      </Button>
    </p>
  );
  if (hasAccount) {
    const proof = isProven
      ? `Your sign-in link shows that the account ${signedInAs} is yours.`
      : 'Give the login name and password of your Warren account once.';
    return (
      <NoticePage title="Link your account" lead={`${proof} After that, ${provider} signs ${name ?? 'you'} in to it.`}>
        <AccountForm
          key="link"
          action="sign-on"
          label="Link and go on"
          fields={{ kind: isProven ? 'link' : 'password' }}
        >
          {!isProven && <OwnerFields login={signedInAs} />}
        </AccountForm>
        {other}
      </NoticePage>
    );
  }
  const lead = `You have come from ${provider} for the first time. If you already have an account in Warren, link it to keep your work.`;
  return (
    <NoticePage title={name ? `Welcome, ${name}` : 'Welcome'} lead={lead}>
      <AccountForm key="new" action="sign-on" label="I am new here" fields={{ kind: 'new' }}>
        {(!name || needsCode) && (
          <>
            {!name && <AccountField label="Your name" name="name" autoComplete="name" autoCapitalize="words" />}
            {needsCode && (
              <AccountField
                label="Class code"
                name="code"
                autoComplete="off"
                autoCapitalize="characters"
                hint="A new account takes the code or the link from your instructor."
              />
            )}
          </>
        )}
      </AccountForm>
      {other}
    </NoticePage>
  );
}
