import { type SubmitEvent, useId, useState } from 'react';
import type { BrokerState } from '../../grader/history/broker-state.ts';
import type { Outcome } from '../../grader/live/outcome.ts';
import type { SourceFiles } from '../../sandbox/source.ts';
import { Button } from '../kit/button.tsx';
import { InlineText } from '../kit/inline-text.tsx';
import { panelProps, Tabs } from '../kit/tabs.tsx';
import { CtlConsole } from '../workbench/parts/ctl-console.tsx';
import styles from './controls.module.css';
import { actionIn, type Field, HAND_ACTIONS, type HandAction } from './hand-actions.ts';
import type { Perform } from './live-store.ts';

const TABS = [
  ...Object.entries(HAND_ACTIONS).map(([id, { tab }]) => ({ id, label: tab })),
  { id: 'ctl', label: 'rabbitmqctl' },
];
const BUILT_IN_EXCHANGES = ['amq.direct', 'amq.fanout', 'amq.topic', 'amq.headers'];

function Input({
  field: { name, label, kind, options, initial, placeholder },
  lists,
}: {
  field: Field;
  lists: string;
}) {
  if (kind === 'flag') {
    return (
      <label className={styles.flag}>
        <input type="checkbox" name={name} defaultChecked={initial === true} /> {label}
      </label>
    );
  }
  const list = kind === 'queue' || kind === 'exchange' ? `${lists}-known-${kind}` : undefined;
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: it holds one or the other
    <label className={styles.field} data-wide={kind === 'wide' || undefined}>
      <span>{label}</span>
      {options ? (
        <select name={name}>
          {options.map(([value, text]) => (
            <option key={value} value={value}>
              {text}
            </option>
          ))}
        </select>
      ) : (
        <input
          name={name}
          defaultValue={String(initial ?? '')}
          placeholder={placeholder}
          list={list}
          autoComplete="off"
          autoCapitalize="off"
          spellCheck={false}
        />
      )}
    </label>
  );
}

function ActionForm({
  kind,
  action,
  lists,
  perform,
}: {
  kind: string;
  action: HandAction;
  lists: string;
  perform: Perform;
}) {
  const [outcome, setOutcome] = useState<Outcome | null>(null);

  async function submit(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    const asked = actionIn(kind, action.fields, new FormData(event.currentTarget));
    setOutcome(null);
    setOutcome(typeof asked === 'string' ? { tone: 'bad', text: asked } : await perform(asked));
  }

  return (
    <form className={styles.form} onSubmit={submit}>
      {action.fields
        .filter(({ kind }) => kind !== 'flag')
        .map((field) => (
          <Input key={field.name} field={field} lists={lists} />
        ))}
      <div className={styles.footer}>
        {action.fields
          .filter(({ kind }) => kind === 'flag')
          .map((field) => (
            <Input key={field.name} field={field} lists={lists} />
          ))}
        <Button type="submit" size="small">
          {action.button}
        </Button>
      </div>
      <output className={styles.outcome} data-tone={outcome?.tone}>
        {outcome && <InlineText text={outcome.text} />} {outcome?.quote && <samp>{outcome.quote}</samp>}
      </output>
    </form>
  );
}

interface ByHandProps {
  brokerState: BrokerState | null;
  files: SourceFiles;
  perform: Perform;
}

/** Declaring, binding, publishing and getting without a program, and the operator's console. */
export function ByHand({ brokerState, files, perform }: ByHandProps) {
  const panel = useId();
  const [tab, setTab] = useState('declare-queue');
  const names = {
    queue: brokerState?.queues.map(({ info }) => info.name) ?? [],
    exchange: [...(brokerState?.exchanges.map(({ info }) => info.name) ?? []), ...BUILT_IN_EXCHANGES],
  };
  return (
    <section aria-label="By hand" className={styles.card}>
      <div className={styles.tabs}>
        <Tabs label="Things to do by hand" panel={panel} tabs={TABS} selected={tab} onSelect={setTab} />
      </div>
      <div {...panelProps(panel, tab)}>
        {Object.entries(HAND_ACTIONS).map(([id, action]) => (
          <div key={id} hidden={id !== tab}>
            <ActionForm kind={id} action={action} lists={panel} perform={perform} />
          </div>
        ))}
        <div hidden={tab !== 'ctl'}>
          <CtlConsole files={files} perform={perform} />
        </div>
      </div>
      {Object.entries(names).map(([kind, values]) => (
        <datalist key={kind} id={`${panel}-known-${kind}`}>
          {values.map((value) => (
            <option key={value} value={value} />
          ))}
        </datalist>
      ))}
    </section>
  );
}
