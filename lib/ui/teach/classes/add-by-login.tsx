'use client';

import { ApiForm } from '../../kit/api-form.tsx';
import { Field, Select, SelectOptions } from '../../kit/field.tsx';
import type { Method } from '../../kit/use-api.ts';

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
        <SelectOptions texts={roles} />
      </Select>
    </ApiForm>
  );
}
