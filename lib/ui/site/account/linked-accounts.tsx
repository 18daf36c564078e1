import type { ListedIdentity } from '../../../classroom/accounts/identity-list.ts';
import { ApiButton } from '../../kit/api-form.tsx';
import styles from './account.module.css';

/** On the account's page. Without a password, an LMS is the only way in, so it cannot be unlinked. */
export function LinkedAccounts({ accounts, hasPassword }: { accounts: ListedIdentity[]; hasPassword: boolean }) {
  return accounts.map(({ id, name }) => (
    <div key={id} className={styles.notYou}>
      <p className={styles.aside}>
        {hasPassword
          ? `The links in ${name} also sign you in.`
          : `You sign in by opening a link in ${name}, and need no password.`}
      </p>
      {hasPassword && (
        <ApiButton
          method="DELETE"
          path={`account/identities/${id}`}
          size="small"
          aria-label={`Unlink ${name}`}
          confirm={{
            title: `Unlink ${name}?`,
            text: 'Your classes and your work stay. The next time you come from there, Warren asks which account is yours.',
            action: 'Unlink',
          }}
        >
          Unlink
        </ApiButton>
      )}
    </div>
  ));
}
