'use client';

import { useEffect, useState } from 'react';
import { SHORT_SESSION_COOKIE } from '../../../classroom/accounts/short-session-cookie.ts';
import { setChoiceCookie } from '../../kit/choice-cookie.ts';
import { Checkbox } from '../../kit/field.tsx';
import { ErrorLine } from '../../kit/status.tsx';
import { useApi } from '../../kit/use-api.ts';

const LABEL = 'Sign me out when this browser closes';

const remember = (isShort: boolean) => setChoiceCookie(SHORT_SESSION_COOKIE, isShort ? 'true' : null);

/** Before signing in. The browser keeps the choice, so a shared computer has it for the next person too. */
export function ShortSessionChoice({ className }: { className?: string }) {
  const [isShort, setShort] = useState<boolean>();
  useEffect(() => setShort(document.cookie.includes(`${SHORT_SESSION_COOKIE}=`)), []);
  return (
    <Checkbox
      label={LABEL}
      className={className}
      checked={isShort ?? false}
      disabled={isShort === undefined}
      onChange={({ target }) => {
        remember(target.checked);
        setShort(target.checked);
      }}
    />
  );
}

/** For the session that is open, and for later ones in this browser. */
export function ShortSessionSwitch({ endsWithBrowser }: { endsWithBrowser: boolean }) {
  const api = useApi({ refresh: false });
  const [isShort, setShort] = useState(endsWithBrowser);
  async function change(endsWithBrowser: boolean) {
    if (api.busy) return;
    setShort(endsWithBrowser);
    if (await api.send('PUT', 'account/session', { endsWithBrowser })) remember(endsWithBrowser);
    else setShort(!endsWithBrowser);
  }
  return (
    <>
      <Checkbox
        label={LABEL}
        hint="A browser that reopens its tabs can keep you signed in, so on a shared computer, sign out too."
        checked={isShort}
        disabled={api.button.disabled}
        onChange={({ target }) => change(target.checked)}
      />
      <ErrorLine error={api.error} />
    </>
  );
}
