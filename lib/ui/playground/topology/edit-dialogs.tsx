// Changing one queue, exchange or policy. The engine checks each change before it is taken.
import { type SubmitEvent, useState } from 'react';
import { type Definitions, emptyDefinitions, type PolicyEntry } from '../../../broker/definitions/entries.ts';
import { QUEUE_ARGUMENTS, QUEUE_KEYS, QUEUE_TYPE_NAMES } from '../../../broker/queues/keys.ts';
import { QUEUE_TYPES } from '../../../broker/queues/types.ts';
import type { Release } from '../../../broker/release-names.ts';
import { withoutCredentials } from '../../../topology/credentials.ts';
import { Topology } from '../../../topology/topology.ts';
import { Button } from '../../kit/button.tsx';
import { Dialog } from '../../kit/dialog.tsx';
import { Checkbox, Field, Select } from '../../kit/field.tsx';
import { Columns, Row, Stack } from '../../kit/page.tsx';
import { ErrorLine } from '../../kit/status.tsx';
import type { PlaceName } from './graph.ts';
import { type KnownKeys, rowsOf, TableRows, tableOf } from './table-rows.tsx';

const TYPE = 'x-queue-type';
const EXCHANGE_KEYS: KnownKeys = new Map([
  ['alternate-exchange', { value: 'string', summary: 'The exchange that gets what matches no binding.' }],
]);
const POLICY_KEYS: KnownKeys = new Map([...[...QUEUE_KEYS].filter(([, key]) => key.policy), ...EXCHANGE_KEYS]);
const TARGETS = ['queues', ...Object.values(QUEUE_TYPES).map((type) => type.policyTarget), 'exchanges', 'all'];
const NEW_POLICY: PolicyEntry = {
  name: '',
  pattern: '',
  'apply-to': 'queues',
  priority: 0,
  definition: {},
  operator: false,
};

export interface EditProps {
  definitions: Definitions;
  release: Release;
  onChange(definitions: Definitions): void;
  onClose(): void;
}

/** Returns the error to show, and what tries a change. `part` is all that changed. */
function useChange({ definitions, release, onChange }: EditProps) {
  const [error, setError] = useState<string>();
  function submit(event: SubmitEvent, part: Partial<Definitions>, whole: Partial<Definitions>) {
    event.preventDefault();
    const alone = { ...emptyDefinitions(definitions.vhost, definitions.metadata), ...part };
    let fault = new Topology(alone, release).leftOut.find(({ isFault }) => isFault)?.why;
    withoutCredentials(part, () => {
      fault = 'That holds a password, which must not go into an export or a lab. Take it out.';
    });
    setError(fault);
    if (!fault) onChange({ ...definitions, ...whole });
  }
  return { error, setError, submit };
}

const Apply = () => (
  <Button type="submit" variant="primary">
    Apply and try again
  </Button>
);

export function EntityDialog({ place, ...props }: EditProps & { place: PlaceName }) {
  const list = place.kind === 'queue' ? 'queues' : 'exchanges';
  const entries = props.definitions[list];
  const entry = entries.find(({ name }) => name === place.name);
  const { [TYPE]: givenType = '', ...others } = entry?.arguments ?? {};
  const [type, setType] = useState(String(givenType));
  const [rows, setRows] = useState(rowsOf(others));
  const [flags, setFlags] = useState({ durable: entry?.durable, auto_delete: entry?.auto_delete });
  const { error, submit } = useChange(props);
  const known = place.kind === 'queue' ? QUEUE_ARGUMENTS : EXCHANGE_KEYS;

  function apply(event: SubmitEvent) {
    const changed = { ...entry, ...flags, arguments: { ...(type && { [TYPE]: type }), ...tableOf(rows, known) } };
    submit(event, { [list]: [changed] }, { [list]: entries.map((one) => (one === entry ? changed : one)) });
  }

  return (
    <Dialog open title={`Change ${place.name}`} onClose={props.onClose}>
      <form onSubmit={apply}>
        <Stack>
          {place.kind === 'queue' && (
            <Select label="Type" value={type} data-autofocus onChange={({ target }) => setType(target.value)}>
              <option value="">The virtual host’s default</option>
              {QUEUE_TYPE_NAMES.map((name) => (
                <option key={name}>{name}</option>
              ))}
            </Select>
          )}
          <Row>
            <Checkbox
              label="Durable"
              checked={flags.durable}
              onChange={({ target }) => setFlags({ ...flags, durable: target.checked })}
            />
            <Checkbox
              label="Auto-delete"
              checked={flags.auto_delete}
              onChange={({ target }) => setFlags({ ...flags, auto_delete: target.checked })}
            />
          </Row>
          <TableRows legend="Arguments" noun="argument" known={known} rows={rows} onRows={setRows} />
          <ErrorLine error={error} />
          <Row>
            <Apply />
          </Row>
        </Stack>
      </form>
    </Dialog>
  );
}

function PolicyForm({ policy, ...props }: EditProps & { policy: PolicyEntry | undefined }) {
  const { definitions, onChange } = props;
  const [fields, setFields] = useState({ ...(policy ?? NEW_POLICY), priority: String(policy?.priority ?? 0) });
  const [rows, setRows] = useState(rowsOf(fields.definition));
  const { error, setError, submit } = useChange(props);
  const others = definitions.policies.filter((one) => one !== policy);
  const bound = (name: 'name' | 'pattern' | 'priority' | 'apply-to') => ({
    value: fields[name],
    onChange: ({ target }: { target: { value: string } }) => setFields({ ...fields, [name]: target.value }),
  });

  function apply(event: SubmitEvent) {
    const changed = { ...fields, priority: Number(fields.priority), definition: tableOf(rows, POLICY_KEYS) };
    const isTaken = others.some(({ name, operator }) => name === changed.name && operator === changed.operator);
    if (!isTaken) return submit(event, { policies: [changed] }, { policies: [...others, changed] });
    event.preventDefault();
    setError('Another policy has that name.');
  }

  return (
    <form onSubmit={apply}>
      <Stack>
        <Columns>
          <Field label="Name" required maxLength={60} autoComplete="off" {...bound('name')} />
          <Field label="Priority" type="number" required {...bound('priority')} />
        </Columns>
        <Field
          label="Pattern"
          hint="A regular expression for the names, such as ^orders\."
          autoComplete="off"
          spellCheck={false}
          {...bound('pattern')}
        />
        <Select label="Applies to" {...bound('apply-to')}>
          {TARGETS.map((target) => (
            <option key={target}>{target}</option>
          ))}
        </Select>
        <TableRows legend="Definition" noun="key" known={POLICY_KEYS} rows={rows} onRows={setRows} />
        <ErrorLine error={error} />
        <Row>
          <Apply />
          {policy && (
            <Button variant="danger" onClick={() => onChange({ ...definitions, policies: others })}>
              Remove it
            </Button>
          )}
        </Row>
      </Stack>
    </form>
  );
}

/** It opens on the policy called `name`, or else on the first. */
export function PolicyDialog({ name, ...props }: EditProps & { name?: string }) {
  const { policies } = props.definitions;
  const [index, setIndex] = useState(
    Math.max(
      0,
      policies.findIndex((policy) => policy.name === name),
    ),
  );
  return (
    <Dialog open title="Policies" onClose={props.onClose}>
      <Stack>
        <Select label="Policy" value={index} data-autofocus onChange={({ target }) => setIndex(Number(target.value))}>
          {[...policies, undefined].map((policy, at) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: the list never changes
            <option key={at} value={at}>
              {policy ? `${policy.name}${policy.operator ? ' (operator policy)' : ''}` : 'A new policy'}
            </option>
          ))}
        </Select>
        <PolicyForm key={index} policy={policies[index]} {...props} />
      </Stack>
    </Dialog>
  );
}
