'use client';

import { Field, Select } from '../primitives/field.tsx';
import type { Method } from '../primitives/use-api.ts';
import { ApiForm } from './form.tsx';

interface AddByLoginProps {
  method: Method;
  path: string;
  /** Labels, by the value that is sent as `role`. */
  roles: Record<string, string>;
  body?(fields: Record<string, string>): unknown;
}

export function AddByLogin({ roles, ...form }: AddByLoginProps) {
  return (
    <ApiForm {...form} label="Add" inline>
      <Field label="Add an existing account" name="login" placeholder="Its login name" autoCapitalize="none" required />
      <Select label="As" name="role">
        {Object.entries(roles).map(([role, label]) => (
          <option key={role} value={role}>
            {label}
          </option>
        ))}
      </Select>
    </ApiForm>
  );
}
