'use client';

import { type ReactElement, type ReactNode, useEffect, useState } from 'react';
import type { Question } from '../../../../quiz/schema.ts';
import { summaryOf } from '../../../../quiz/text.ts';
import { Button } from '../../../kit/button.tsx';
import { Field, Select, SelectOptions, TextArea } from '../../../kit/field.tsx';
import { Row } from '../../../kit/page.tsx';
import { Paragraphs } from '../../../kit/paragraphs.tsx';
import { Note } from '../../../kit/status.tsx';
import { useHydrated } from '../../../kit/use-hydrated.ts';
import type { FormPart } from '../../../learn/quiz/types/question-view.ts';
import { viewOf } from '../../../learn/quiz/types/registry.ts';
import { TYPE_NAMES } from '../words.ts';
import { Items, Options, TrueOrFalse } from './choice-parts.tsx';
import { type Draft, draftOf, type PartProps } from './draft.ts';
import styles from './editor.module.css';
import { Lab, type LabProps } from './lab-part.tsx';
import { MarkdownTools } from './markdown-tools.tsx';
import { OwnFields } from './own-fields.tsx';
import { Parameters } from './parameters-part.tsx';
import { Predict } from './predict-part.tsx';
import { questionOf } from './read-draft.ts';
import { CodeArea, Line, typing } from './rows.tsx';
import { WrongAnswers } from './typed-parts.tsx';

function Part({ part, ...props }: PartProps & LabProps & { part: FormPart }): ReactElement {
  switch (part.part) {
    case 'fields':
      return <OwnFields {...props} {...part} />;
    case 'options':
      return <Options {...props} {...part} />;
    case 'items':
      return <Items {...props} {...part} />;
    case 'mistakes':
      return <WrongAnswers {...props} {...part} />;
    case 'parameters':
      return <Parameters {...props} {...part} />;
    case 'true-or-false':
      return <TrueOrFalse {...props} />;
    case 'program':
      return <Predict {...props} />;
    case 'lab':
      return <Lab {...props} />;
  }
}

const HINTS = {
  plain: '`Backticks` mark code, and a blank line starts a paragraph.',
  markdown: 'Write **bold**, *italic*, `code`, ``` blocks, lists, tables and $$maths$$. You can paste an image.',
};

interface EditorProps extends LabProps {
  /** Read once. Give the editor a new `key` to start again. */
  question?: Question;
  /** Whose bank it is in, if that is a colleague's. */
  owner?: string;
  /** Locks what students have seen, for a regrade. */
  keysOnly?: boolean;
  submitLabel?: string;
  busy?: boolean;
  onSave(question: Question): unknown;
  onCancel?(): void;
  /** After each edit, with the question if it is valid as it stands. */
  onEdit?(question: Question | undefined): void;
  /** Shown above the buttons, such as the server's refusal. */
  children?: ReactNode;
}

function Prompt({ draft, change }: PartProps) {
  return (
    <TextArea
      label="Prompt"
      hint={HINTS[draft.format ?? 'plain']}
      data-prose-field
      className={styles.line}
      rows={3}
      value={draft.prompt}
      onChange={typing((prompt) => change({ prompt }))}
    />
  );
}

function Listing({ draft, change }: PartProps) {
  return (
    <details className={styles.more} ref={(details) => void (draft.code && details?.setAttribute('open', ''))}>
      <summary>Show code under the prompt</summary>
      <CodeArea label="Code" value={draft.code} onChange={typing((code) => change({ code }))} />
      <Field label="Language" value={draft.language} onChange={typing((language) => change({ language }))} />
    </details>
  );
}

export function QuestionEditor(props: EditorProps) {
  const { keysOnly = false, submitLabel = 'Save question', busy, onSave, onCancel, onEdit, labs, goals } = props;
  const hydrated = useHydrated();
  const [first] = useState(() => draftOf(props.question));
  const [draft, setDraft] = useState(first);
  const [wasSubmitted, setSubmitted] = useState(false);
  const { question, faults } = questionOf(draft);
  const change = (fields: Partial<Draft>) => setDraft((before) => ({ ...before, ...fields }));
  const part = { draft, change, keysOnly };
  const { form } = viewOf(draft);

  // biome-ignore lint/correctness/useExhaustiveDependencies: it reports edits, and `question` follows from the draft
  useEffect(() => {
    if (draft !== first) onEdit?.(question);
  }, [draft]);

  return (
    <form
      className={styles.editor}
      aria-label="Question"
      onSubmit={(event) => {
        event.preventDefault();
        setSubmitted(true);
        if (question && !busy) onSave(question);
      }}
    >
      <div className={styles.top}>
        {keysOnly ? (
          <div className={styles.asked}>
            <Paragraphs text={summaryOf(draft)} />
          </div>
        ) : (
          <Select label="Type" value={draft.type} onChange={typing((type) => change({ type: type as Draft['type'] }))}>
            <SelectOptions texts={TYPE_NAMES} />
          </Select>
        )}
        <Field
          label="Points"
          inputMode="decimal"
          value={draft.points}
          onChange={typing((points) => change({ points }))}
        />
      </div>
      {!keysOnly && <Prompt {...part} />}
      <MarkdownTools {...part} owner={props.owner} />
      {!keysOnly && !form.some((each) => each.part === 'program') && <Listing {...part} />}
      {form.map((each, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a type's form never changes
        <Part key={index} {...part} part={each} labs={labs} goals={goals} />
      ))}
      <Line
        label="Explanation"
        hint="Optional. Students see it once answers are released."
        value={draft.explanation}
        onChange={typing((explanation) => change({ explanation }))}
      />
      <details className={styles.more} open={Boolean(first.praise || first.category) || undefined}>
        <summary>Praise and category</summary>
        <Line
          label="Feedback for a right answer"
          value={draft.praise}
          onChange={typing((praise) => change({ praise }))}
        />
        <Field
          label="Category"
          hint="Only staff see it, and can search for it."
          readOnly={keysOnly}
          value={draft.category}
          onChange={typing((category) => change({ category }))}
        />
      </details>
      {wasSubmitted && faults.length > 0 && (
        <Note tone="bad" role="alert">
          <Paragraphs text={[...new Set(faults)].join('\n\n')} />
        </Note>
      )}
      {props.children}
      <Row>
        <Button type="submit" variant="primary" disabled={!hydrated} aria-disabled={busy}>
          {submitLabel}
        </Button>
        {onCancel && <Button onClick={onCancel}>Cancel</Button>}
      </Row>
    </form>
  );
}
