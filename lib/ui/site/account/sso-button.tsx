import type { ReactNode } from 'react';
import { ssoOffer } from '../../../classroom/accounts/sso-mode.ts';
import { type ButtonLook, buttonClass } from '../../kit/button.tsx';
import styles from './account.module.css';
import { ShortSessionChoice } from './short-session.tsx';

/** A plain link, since nothing may fetch it ahead of a click. */
export function SsoButton({ next, children, ...look }: { next: string; children: ReactNode } & ButtonLook) {
  return (
    <a
      href={`/api/sso/start?${new URLSearchParams({ next })}`}
      className={buttonClass({ ...look, className: styles.sso })}
    >
      {children}
    </a>
  );
}

/** Offers single sign-on, if the site has it, before a form with a password or in its place. */
export function WaysIn({ next, children }: { next: string; children: ReactNode }) {
  const sso = ssoOffer();
  if (!sso) return children;
  return (
    <>
      <ShortSessionChoice className={styles.choice} />
      <SsoButton next={next} variant="primary" size="large">
        Sign in with {sso.name}
      </SsoButton>
      {!sso.isOnlyWay && (
        <>
          <p className={styles.or}>or use a password</p>
          {children}
        </>
      )}
    </>
  );
}

/** For a form with a password. With single sign-on, `WaysIn` has it above both ways. */
export const SessionChoice = () => (ssoOffer() ? null : <ShortSessionChoice />);

/** Where single sign-on is offered, that is the main button. */
export const passwordVariant = () => (ssoOffer() ? 'secondary' : 'primary');
