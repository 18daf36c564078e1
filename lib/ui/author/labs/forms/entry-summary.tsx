import { InlineText } from '../../../kit/inline-text.tsx';
import styles from './forms.module.css';
import { entriesOf, recordFor, type Shape } from './shapes.ts';
import { textFor } from './typed-text.ts';

const MOST_FACTS = 4;

export function titleOf(shape: Shape, value: unknown): string {
  const { title, label } = entriesOf(value);
  const own = [title, label].find((text) => typeof text === 'string' && text.trim());
  return String(own ?? recordFor(shape, value)?.title ?? `An unknown ${shape.title.toLowerCase()}`);
}

/** The short values of an entry, and the titles of the entries inside it. */
function factsOf(shape: Shape, value: unknown): { key: string; words: string; code?: string }[] {
  const record = entriesOf(value);
  return (recordFor(shape, value)?.fields ?? []).flatMap(({ key, isRequired, shape: field }) => {
    const given = record[key];
    if (given === undefined || given === '' || ['id', 'title', 'label', 'when', 'advice'].includes(key)) return [];
    if (field.kind === 'list' && Array.isArray(given) && field.item.kind === 'union')
      return [{ key, words: [...new Set(given.map((item) => titleOf(field.item, item)))].join(' · ') }];
    if (given === true || (field.kind !== 'typed' && field.kind !== 'choice')) return [{ key, words: field.title }];
    const code = textFor(field.kind === 'typed' ? field.widget : 'plain', given);
    const isNamed = !isRequired || typeof given === 'number';
    return [{ key, words: isNamed ? field.title.toLowerCase() : '', code: code.slice(0, 60) }];
  });
}

export function EntrySummary({ shape, value }: { shape: Shape; value: unknown }) {
  return (
    <span className={styles.summary}>
      <b>
        <InlineText text={titleOf(shape, value)} />
      </b>{' '}
      <span>
        {factsOf(shape, value)
          .slice(0, MOST_FACTS)
          .map((fact) => (
            <span key={fact.key}>
              {fact.words} {fact.code && <code>{fact.code}</code>}{' '}
            </span>
          ))}
      </span>
    </span>
  );
}
