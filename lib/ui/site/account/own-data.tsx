'use client';

import { useState } from 'react';
import { Button } from '../../kit/button.tsx';
import { saveJson } from '../../kit/save-file.ts';
import { DoneLine, ErrorLine } from '../../kit/status.tsx';
import { useApi, withFields } from '../../kit/use-api.ts';
import styles from './account.module.css';
import { AccountField } from './account-form.tsx';

export function NameForm({ name }: { name: string }) {
  const api = useApi();
  const [done, setDone] = useState('');
  async function save(fields: Record<string, string>) {
    setDone('');
    if (await api.send('PUT', 'account/name', fields)) setDone('Your name is saved.');
  }
  return (
    <form method="post" className={styles.card} onSubmit={withFields(save)}>
      <AccountField
        label="Name"
        name="name"
        defaultValue={name}
        maxLength={100}
        autoComplete="name"
        autoCapitalize="words"
        hint="A class’s roster and gradebook keep the name that its staff or your LMS gave."
      />
      <ErrorLine error={api.error} />
      <Button type="submit" size="large" {...api.button}>
        Change name
      </Button>
      <DoneLine text={done} />
    </form>
  );
}

export function OwnExport({ login }: { login: string }) {
  const api = useApi({ refresh: false });
  async function download() {
    const data = await api.send('POST', 'account/export');
    if (data) saveJson(`warren-${login}.json`, data);
  }
  return (
    <div className={styles.card}>
      <p className={styles.small}>
        Your account, progress and code, and what your classes have released to you, in one JSON file.
      </p>
      <ErrorLine error={api.error} />
      <Button size="large" {...api.button} onClick={download}>
        Download my data
      </Button>
    </div>
  );
}
