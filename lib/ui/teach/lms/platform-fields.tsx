import { PRODUCTS } from '../../../classroom/lti/platforms/products.ts';
import type { Values } from '../../../sync/edit.ts';
import { Field, Select, SelectOptions } from '../../kit/field.tsx';

export const LABELS: Record<string, string> = {
  name: 'Name',
  product: 'Kind of LMS',
  origins: 'Address of the LMS',
  clientId: 'Client id',
  deployments: 'Deployment ids',
  issuer: 'Issuer',
  authorizationUrl: 'Authentication address',
  tokenUrl: 'Token address',
  keysUrl: 'Key set address',
  audience: 'Token audience (optional)',
  trustsTeachers: 'Who may make a class',
};

export const HINTS: Record<string, string> = {
  name: 'Students see it.',
  origins: 'Where people open it. Warren calls no host but those on this form. Put spaces between several.',
  deployments: 'Put spaces between several.',
};

const TRUST = { yes: 'Any instructor in this LMS', no: 'Only those whom I make instructors here' };

export const ADDRESSES = ['authorizationUrl', 'tokenUrl', 'keysUrl', 'audience'];

export function TextFields({ names, values }: { names: string[]; values: Values }) {
  return names.map((name) => (
    <Field
      // A value that follows from other fields starts afresh when they change.
      key={`${name} ${values[name]}`}
      label={LABELS[name] ?? name}
      hint={HINTS[name]}
      name={name}
      defaultValue={values[name] ?? ''}
      required={!['audience', 'origins', 'deployments'].includes(name)}
      autoCapitalize="none"
      spellCheck={false}
    />
  ));
}

export function TrustField({ value }: { value?: Values[string] }) {
  return (
    <Select
      label={LABELS.trustsTeachers ?? ''}
      name="trustsTeachers"
      defaultValue={value ?? 'yes'}
      hint="The LMS’s instructors can read the keys of tests while they teach a linked course, unless they are students here too."
    >
      <SelectOptions texts={TRUST} />
    </Select>
  );
}

export function StoredFields({ values }: { values: Values }) {
  return (
    <>
      <TextFields names={['name']} values={values} />
      <Select label={LABELS.product ?? ''} name="product" defaultValue={values.product ?? undefined}>
        <SelectOptions texts={PRODUCTS} />
      </Select>
      <TextFields names={['origins', 'clientId', 'deployments', ...ADDRESSES]} values={values} />
      <TrustField value={values.trustsTeachers} />
    </>
  );
}
