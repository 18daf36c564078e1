import type { Reach } from '../../../classroom/accounts/address.ts';
import { Note } from '../../kit/status.tsx';

/** Goes wherever links are handed out. */
export function ReachNotice({ reach }: { reach: Reach }) {
  if (reach === 'anyone') return null;
  return (
    <Note tone="warn">
      {reach === 'loopback' ? (
        <>
          <strong>Nobody on another computer can open these links.</strong> The site listens only on loopback. Start it
          again with <code>npm start -- --host 0.0.0.0</code> (or <code>warren start --host 0.0.0.0</code>), and set{' '}
        </>
      ) : (
        <>
          <strong>These links name localhost, so they work only on this computer.</strong> Open this page by the
          machine's network address, or set{' '}
        </>
      )}
      <code>WARREN_URL</code> to the address that others will use.
    </Note>
  );
}
