// The form for any value of lab.yaml. Records and lists hold each other, so they share this file.
import { ChevronRight, CircleAlert, Plus, X } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import type { Path } from '../../../../authoring/studio/labs/yaml-edit.ts';
import { Button } from '../../../kit/button.tsx';
import { Select } from '../../../kit/field.tsx';
import { InlineText } from '../../../kit/inline-text.tsx';
import { RemoveButton } from '../../../kit/list-buttons.tsx';
import { EntrySummary, titleOf } from './entry-summary.tsx';
import { isWithin, useLabForm } from './form-context.ts';
import styles from './forms.module.css';
import { MoveDialog, MoveHandle } from './move-handle.tsx';
import { blankOf, blankVariant } from './names.ts';
import { entriesOf, type Field, type ListShape, type RecordShape, recordFor, type UnionShape } from './shapes.ts';
import { ChoiceField, isWide, TypedField, type ValueProps } from './typed-field.tsx';
import { VariantPicker } from './variant-picker.tsx';

const OPTIONS_SHOWN = 4;

/** What was just added takes the focus, since the button that added it may have gone. */
function useFocusOnAdded() {
  const root = useRef<HTMLDivElement>(null);
  const [added, setAdded] = useState<{ name: string | number }>();
  useEffect(() => {
    const part = root.current?.querySelector(`:scope > * > [data-part="${added?.name}"]`);
    const fields = [...(part?.querySelectorAll<HTMLInputElement>('input, textarea, select') ?? [])];
    (fields.find(({ value }) => value === '') ?? fields[0] ?? part?.querySelector('button'))?.focus({
      preventScroll: true,
    });
    part?.scrollIntoView({ block: 'nearest' });
  }, [added]);
  return [root, (name: string | number) => setAdded({ name })] as const;
}

interface RecordProps extends ValueProps<RecordShape> {
  /** The fields of this form in their order, if not all. */
  only?: string[];
  /** Optional fields that are shown even when they are unset. */
  shown?: string[];
}

export function RecordFields({ shape, path, value, only, shown = [] }: RecordProps) {
  const { names, problems, change } = useLabForm();
  // An empty record, such as a message's properties, was added for one of its options.
  const [showsAll, setShowsAll] = useState(Object.keys(entriesOf(value)).length === 0);
  const [root, focus] = useFocusOnAdded();
  const record = entriesOf(value);
  // An id is made for the author, and must then never change.
  const isAsked = ({ key }: Field) => key !== 'id' || problems.some((one) => isWithin(one.path, [...path, key]));
  const fields =
    only?.flatMap((key) => shape.fields.filter((field) => field.key === key)) ?? shape.fields.filter(isAsked);
  const isFixed = ({ key, isRequired }: Field) => isRequired || shown.includes(key);
  const unset = fields.filter((field) => !isFixed(field) && record[field.key] === undefined);
  const offered = showsAll || unset.length <= OPTIONS_SHOWN + 1 ? unset : unset.slice(0, OPTIONS_SHOWN);
  const after = (field: Field) => shape.fields.slice(shape.fields.indexOf(field) + 1).map(({ key }) => key);

  function add(field: Field) {
    change({ set: [...path, field.key], to: blankOf(field.key, field.shape, names), before: after(field) });
    focus(field.key);
  }

  return (
    <div ref={root} className={styles.record}>
      <div className={styles.fields}>
        {fields
          .filter((field) => !unset.includes(field))
          .map((field) => (
            <div key={field.key} data-part={field.key} data-wide={isWide(field) || undefined}>
              <Value
                shape={field.shape}
                path={[...path, field.key]}
                value={record[field.key]}
                before={after(field)}
                isOptional={shown.includes(field.key)}
              />
              {!isFixed(field) && (
                <button
                  type="button"
                  className={styles.unset}
                  aria-label={`Remove ${field.shape.title}`}
                  onClick={() =>
                    change({ set: [...path, field.key], to: undefined }, `Removed “${field.shape.title}”.`)
                  }
                >
                  <X size={14} aria-hidden />
                </button>
              )}
            </div>
          ))}
      </div>
      {unset.length > 0 && (
        <p className={styles.options}>
          {offered.map((field) => (
            <button key={field.key} type="button" title={field.shape.description} onClick={() => add(field)}>
              <Plus size={12} role="img" aria-label="Add" /> {field.shape.title}
            </button>
          ))}
          {unset.length > OPTIONS_SHOWN + 1 && (
            <button type="button" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
              {showsAll ? 'Fewer' : `${unset.length - OPTIONS_SHOWN} more`}
            </button>
          )}
        </p>
      )}
    </div>
  );
}

/** The problems that are about this very value, and not about a field of it. */
function OwnProblems({ path, keys = [] }: { path: Path; keys?: Path }) {
  const own = useLabForm().problems.filter(
    (one) => isWithin(one.path, path) && !keys.includes(one.path[path.length] ?? ''),
  );
  return own.map(({ inForm }) => (
    <p key={inForm} className={styles.fault}>
      <InlineText text={inForm} />
    </p>
  ));
}

function EntryFields({ shape, path, value }: ValueProps) {
  const record = recordFor(shape, value);
  const keys = record?.fields
    .filter(({ key, isRequired }) => isRequired || key in entriesOf(value))
    .map(({ key }) => key);
  return (
    <>
      <OwnProblems path={path} keys={keys} />
      {record && <RecordFields shape={record} path={path} value={value} />}
    </>
  );
}

function KindSelect({ shape, path, value }: ValueProps<UnionShape>) {
  const { names, change } = useLabForm();
  return (
    <Select
      label={shape.title}
      hideLabel
      value={String(entriesOf(value)[shape.tag])}
      onChange={({ target }) => change({ set: path, to: blankVariant(shape, target.value, names) })}
    >
      {[...shape.variants].map(([kind, { title }]) => (
        <option key={kind} value={kind}>
          {title}
        </option>
      ))}
    </Select>
  );
}

function Entries({ shape, path, value, before }: ValueProps<ListShape>) {
  const { names, problems, wanted, change } = useLabForm();
  const { item } = shape;
  const items: unknown[] = Array.isArray(value) ? value : [];
  const noun = item.title.toLowerCase();
  const [root, focus] = useFocusOnAdded();
  const wantedHere = wanted && isWithin(wanted, path) ? wanted[path.length] : undefined;
  const [choice, setChoice] = useState<{ open?: number; since?: Path }>({});
  const open = wantedHere !== undefined && choice.since !== wanted ? wantedHere : choice.open;
  const setOpen = (index?: number) => setChoice({ open: index, since: wanted });
  const [pickingAt, setPickingAt] = useState<number>();
  const isSimple = item.kind === 'typed' || item.kind === 'choice';
  const titles = items.map((entry) => (isSimple ? String(entry) : titleOf(item, entry)));
  const [drag, setDrag] = useState<{ from: number; to: number }>();
  const [choosing, setChoosing] = useState<number>();
  const [moved, setMoved] = useState<{ to: number }>();
  const dragState = (index: number) =>
    index === drag?.from ? 'held' : index === drag?.to ? (index < drag.from ? 'above' : 'below') : undefined;

  function insert(at: number, entry: unknown) {
    change({ insert: path, at, value: entry, before });
    setPickingAt(undefined);
    setOpen(at);
    focus(at);
  }
  const add = (at: number) => (item.kind === 'union' ? setPickingAt(at) : insert(at, blankOf('', item, names)));

  function move(from: number, to: number) {
    setChoosing(undefined);
    if (to < 0 || to >= items.length || to === from) return;
    change({ move: path, from, to }, `Moved “${titles[from]?.slice(0, 60)}” to place ${to + 1}.`);
    setOpen(open === from ? to : undefined);
    setMoved({ to });
  }

  // Rows are known by their place, so the focus has to follow the entry.
  useEffect(() => {
    root.current?.querySelector<HTMLElement>(`:scope > ol > [data-part="${moved?.to}"] [data-handle]`)?.focus();
  }, [moved, root]);

  function remove(index: number, name: string) {
    change({ set: [...path, index], to: undefined }, `Removed ${name}.`);
    setOpen(undefined);
    root.current?.querySelector<HTMLElement>(':scope > div > button')?.focus();
  }

  return (
    <div ref={root} className={styles.list}>
      <OwnProblems path={path} keys={[...items.keys()]} />
      <ol className={styles.entries} data-simple={isSimple || undefined}>
        {items.map((entry, index) => {
          const [at, name] = [[...path, index], `${noun} ${index + 1}`];
          const isFaulty = problems.some((problem) => isWithin(problem.path, at));
          return (
            <li
              // biome-ignore lint/suspicious/noArrayIndexKey: an entry has no identity but its place
              key={index}
              data-part={index}
              data-drag={dragState(index)}
              data-open={open === index && !isSimple ? '' : undefined}
            >
              <div className={styles.head}>
                {isSimple ? (
                  <Value shape={item} path={at} value={entry} label={`${item.title} ${index + 1}`} />
                ) : (
                  <button
                    type="button"
                    aria-expanded={open === index}
                    onClick={() => setOpen(open === index ? undefined : index)}
                  >
                    <i data-faulty={isFaulty || undefined}>
                      {isFaulty ? <CircleAlert size={14} role="img" aria-label="Has a problem:" /> : index + 1}
                    </i>
                    <EntrySummary shape={item} value={entry} />
                    <ChevronRight size={15} aria-hidden />
                  </button>
                )}
                <span className={styles.tools}>
                  {items.length > 1 && (
                    <MoveHandle
                      name={name}
                      index={index}
                      onDrag={(to) => setDrag(to === undefined ? undefined : { from: index, to })}
                      onMove={(to) => move(index, to)}
                      onChoose={() => setChoosing(index)}
                    />
                  )}
                  <RemoveButton
                    name={name}
                    onClick={() => remove(index, isSimple ? name : `“${titleOf(item, entry)}”`)}
                  />
                </span>
              </div>
              {open === index && !isSimple && (
                <div className={styles.body}>
                  {item.kind === 'union' && (
                    <p className={styles.about}>
                      <InlineText text={recordFor(item, entry)?.description ?? ''} />
                    </p>
                  )}
                  <EntryFields shape={item} path={at} value={entry} />
                </div>
              )}
              {index > 0 && item.kind === 'union' && (
                <button
                  type="button"
                  className={styles.between}
                  aria-label={`Add before ${name}`}
                  onClick={() => add(index)}
                >
                  <Plus size={12} aria-hidden />
                </button>
              )}
            </li>
          );
        })}
      </ol>
      <div>
        <Button size="small" disabled={items.length >= shape.most} onClick={() => add(items.length)}>
          <Plus size={14} aria-hidden /> Add {noun}
        </Button>
      </div>
      <MoveDialog titles={titles} from={choosing} onMove={move} onClose={() => setChoosing(undefined)} />
      {item.kind === 'union' && (
        <VariantPicker
          shape={item}
          title={`Add ${noun}`}
          open={pickingAt !== undefined}
          onClose={() => setPickingAt(undefined)}
          onPick={(kind) => insert(pickingAt ?? items.length, blankVariant(item, kind, names))}
        />
      )}
    </div>
  );
}

function Value({ shape, ...props }: ValueProps) {
  if (shape.kind === 'typed') return <TypedField shape={shape} {...props} />;
  if (shape.kind === 'choice') return <ChoiceField shape={shape} {...props} />;
  return (
    <fieldset className={styles.group} data-kind={shape.kind} data-top={props.path.length === 1 || undefined}>
      <legend>{shape.title}</legend>
      <p className={styles.about}>
        <InlineText text={shape.description} />
      </p>
      {shape.kind === 'union' && <KindSelect shape={shape} {...props} />}
      {shape.kind === 'list' ? <Entries shape={shape} {...props} /> : <EntryFields shape={shape} {...props} />}
    </fieldset>
  );
}
