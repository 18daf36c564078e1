import type { ListedIdentity } from '../../../classroom/accounts/identity-list.ts';
import { ApiButton } from '../../kit/api-form.tsx';
import styles from './account.module.css';

/** On the account's page. Without a password, these are the only ways in, so they cannot be unlinked. */
export function LinkedAccounts({ accounts, hasPassword }: { accounts: ListedIdentity[]; hasPassword: boolean }) {
  return accounts.map(({ id, name, isLms }) => (
    <div key={id} className={styles.notYou}>
      <p className={styles.aside}>
        You {hasPassword && 'can also '}sign in {isLms ? 'by opening a link in' : 'with'} {name}.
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
