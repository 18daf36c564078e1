import { CornerDownLeft, Search } from 'lucide-react';
import { useParams, useRouter } from 'next/navigation';
import { createElement, type KeyboardEvent, useEffect, useEffectEvent, useId, useState } from 'react';
import type { SearchHit } from '../../../content/search.ts';
import { Button } from '../../kit/button.tsx';
import { mayLeave } from '../../kit/use-leave-guard.ts';
import styles from './search.module.css';
import { useSearch } from './use-search.ts';

/** Terms are letters and digits only, so they are safe in a pattern. */
function Marked({ text, terms }: { text: string; terms: string[] }) {
  const longestFirst = terms.toSorted((a, b) => b.length - a.length);
  const parts = text.split(new RegExp(`(?<![\\p{L}\\p{N}])(${longestFirst.join('|')})`, 'iu'));
  return createElement('span', null, ...parts.map((part, at) => (at % 2 ? createElement('mark', null, part) : part)));
}

function statusOf(typed: string, { query, hits, error }: ReturnType<typeof useSearch>): string {
  if (!typed) return 'Search every lesson for a word, an argument or an error.';
  if (hits.length > 0) return `${hits.length} ${hits.length === 1 ? 'result' : 'results'}`;
  return query === typed ? (error ?? `Nothing matches “${query}”. Try fewer words.`) : 'Searching…';
}

export function SearchPanel({ onClose }: { onClose(): void }) {
  const id = useId();
  const router = useRouter();
  const [typed, setTyped] = useState('');
  const [position, setPosition] = useState(0);
  const result = useSearch(typed.trim(), useParams<{ course?: string }>().course);
  const hits = typed.trim() ? result.hits : [];
  const active = Math.min(position, hits.length - 1);

  function go(hit: SearchHit) {
    onClose();
    if (mayLeave()) router.push(hit.href);
  }

  // The hits on show may be those of an earlier query, and then Enter waits for the right ones.
  const isCurrent = result.query === typed.trim();
  const [isEntered, setEntered] = useState(false);
  const enter = useEffectEvent(() => {
    setEntered(false);
    if (hits[active]) go(hits[active]);
  });
  useEffect(() => {
    if (isEntered && isCurrent) enter();
  }, [isEntered, isCurrent]);

  function onKeyDown(event: KeyboardEvent) {
    if (event.nativeEvent.isComposing) return;
    if (event.key === 'Enter') {
      // Closing gives the focus back to a button, which the same key would then press.
      event.preventDefault();
      // A place among hits that are about to be replaced means nothing.
      if (!isCurrent) setPosition(0);
      return setEntered(true);
    }
    const step = { ArrowDown: 1, ArrowUp: hits.length - 1 }[event.key];
    if (hits.length === 0 || step === undefined) return;
    event.preventDefault();
    const next = (active + step) % hits.length;
    setPosition(next);
    document.getElementById(`${id}-${next}`)?.scrollIntoView({ block: 'nearest' });
  }

  return (
    <>
      <div className={styles.box}>
        <Search size={20} />
        <input
          role="combobox"
          aria-label="Search the lessons"
          aria-expanded={hits.length > 0}
          aria-controls={id}
          aria-autocomplete="list"
          aria-activedescendant={hits.length > 0 ? `${id}-${active}` : undefined}
          placeholder="Search the lessons"
          maxLength={200}
          autoCapitalize="none"
          autoComplete="off"
          spellCheck={false}
          enterKeyHint="go"
          value={typed}
          onKeyDown={onKeyDown}
          onChange={(event) => {
            setTyped(event.target.value);
            setPosition(0);
            setEntered(false);
          }}
        />
        <Button variant="ghost" size="small" onClick={onClose}>
          Close
        </Button>
      </div>
      <p role="status" className={hits.length > 0 ? 'visually-hidden' : styles.status}>
        {statusOf(typed.trim(), result)}
      </p>
      <div id={id} role="listbox" aria-label="Results" className={styles.hits} hidden={hits.length === 0}>
        {hits.map((hit, index) => (
          <button
            key={hit.href}
            id={`${id}-${index}`}
            type="button"
            role="option"
            tabIndex={-1}
            aria-selected={index === active}
            onClick={() => go(hit)}
            onPointerMove={() => setPosition(index)}
          >
            <strong>
              {hit.heading && <small>{hit.lesson} › </small>}
              <Marked text={hit.heading || hit.lesson} terms={hit.terms} />
            </strong>
            <Marked text={hit.excerpt} terms={hit.terms} />
            <CornerDownLeft size={16} />
          </button>
        ))}
      </div>
    </>
  );
}
