import { Plus } from 'lucide-react';
import { RELEASE_NAMES } from '../../../../broker/release-names.ts';
import { Button } from '../../../kit/button.tsx';
import { Checkbox, Field, Select } from '../../../kit/field.tsx';
import { Columns, Row } from '../../../kit/page.tsx';
import { Note } from '../../../kit/status.tsx';
import { PREDICT_WARNING } from '../words.ts';
import { Options } from './choice-parts.tsx';
import { type Draft, newRow, type PartProps } from './draft.ts';
import styles from './editor.module.css';
import { Parameters } from './parameters-part.tsx';
import { CodeArea, Rows, typing } from './rows.tsx';
import { WrongAnswers } from './typed-parts.tsx';

const SAMPLE = `import amqp from 'amqplib';

const connection = await amqp.connect('amqp://localhost');
const channel = await connection.createConfirmChannel();
await channel.assertQueue('jobs', { maxLength: {{limit}} });
for (let n = 1; n <= 12; n++) channel.sendToQueue('jobs', Buffer.from('job ' + n));
await channel.waitForConfirms();
console.log(String((await channel.get('jobs')).content));
await connection.close();
`;

function Programs({ draft: { code, files, parameters }, change }: PartProps) {
  if (files.length > 0) {
    return (
      <Rows legend="Programs" noun="file" atLeast={1} rows={files} onChange={(rows) => change({ files: rows })}>
        {(row, edit, name) => (
          <>
            <Field
              {...{ hideLabel: true, label: `${name}: name`, placeholder: 'send.js', className: styles.aside }}
              value={row.text}
              onChange={typing((text) => edit({ text }))}
            />
            <CodeArea
              hideLabel
              label={`${name}: code`}
              value={row.value}
              onChange={typing((value) => edit({ value }))}
            />
          </>
        )}
      </Rows>
    );
  }
  const sample = () => ({ code: SAMPLE, parameters: [newRow({ text: 'limit', value: '3 to 9' })] });
  return (
    <>
      <CodeArea
        label="Program"
        hint="JavaScript, which a story calls main.js. What it prints is the key."
        value={code}
        onChange={typing((text) => change({ code: text }))}
      />
      <Row>
        <Button size="small" onClick={() => change({ files: [newRow({ text: 'main.js', value: code }), newRow()] })}>
          <Plus size={15} /> Add file
        </Button>
        {!code && parameters.length === 0 && (
          <Button size="small" variant="ghost" onClick={() => change(sample())}>
            Start from an example
          </Button>
        )}
      </Row>
    </>
  );
}

function Setting({ draft, change }: PartProps) {
  return (
    <details className={styles.more} open={Boolean(draft.story) || undefined}>
      <summary>Story and broker</summary>
      <Field
        label="Story"
        hint="Steps such as: run send.js; restart; advance 5000; run count.js. Without one, the programs run side by side."
        value={draft.story}
        onChange={typing((story) => change({ story }))}
      />
      <Columns>
        <Select
          label="Nodes"
          value={draft.nodes}
          onChange={typing((nodes) => change({ nodes: nodes === '3' ? 3 : 1 }))}
        >
          <option>1</option>
          <option>3</option>
        </Select>
        <Select
          label="RabbitMQ release"
          value={draft.release}
          onChange={typing((release) => change({ release: release as Draft['release'] }))}
        >
          {RELEASE_NAMES.map((name) => (
            <option key={name}>{name}</option>
          ))}
        </Select>
        <Field
          label="Variants, at most"
          inputMode="numeric"
          placeholder="8"
          value={draft.variants}
          onChange={typing((variants) => change({ variants }))}
        />
      </Columns>
      <Checkbox
        label="A program is meant to end in an uncaught error"
        checked={draft.throws}
        onChange={({ target }) => change({ throws: target.checked })}
      />
    </details>
  );
}

export function Predict(props: PartProps) {
  const { draft, change, keysOnly } = props;
  const answers = draft.hasOptions ? <Options {...props} right="printed" /> : <WrongAnswers {...props} as="word" />;
  if (keysOnly) {
    return (
      <>
        <Note>The key is what the program prints. To accept another answer, give it credit.</Note>
        {answers}
      </>
    );
  }
  return (
    <>
      <Note tone="warn">{PREDICT_WARNING}</Note>
      <Programs {...props} />
      <Parameters
        {...props}
        hint="These differ between students. Write {{limit}} or {{limit + 1}} in the program or in any text."
      />
      <Setting {...props} />
      <Checkbox
        label="Offer options, instead of having students type the output"
        checked={draft.hasOptions}
        onChange={({ target }) => change({ hasOptions: target.checked })}
      />
      {answers}
    </>
  );
}
