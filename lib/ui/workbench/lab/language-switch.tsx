import type { Language } from '../../../sandbox/source.ts';
import { choose } from '../../kit/language-choice.ts';
import styles from './language.module.css';

export const LANGUAGE_NAMES = { javascript: 'JavaScript', python: 'Python' };
const TAB_NAMES = { javascript: 'Node', python: 'Python' };

/** The labs whose switch had the focus when it went. The workbench of each language has a switch of its own. */
const owedFocus = new WeakSet<Element>();

function handOverFocus(fieldset: HTMLElement | null) {
  const lab = fieldset?.closest('section');
  if (!fieldset || !lab) return;
  if (owedFocus.delete(lab)) fieldset.querySelector<HTMLElement>('[aria-pressed=true]')?.focus({ preventScroll: true });
  return () => void (fieldset.contains(document.activeElement) && owedFocus.add(lab));
}

/** A choice is also the reader's language from then on. */
export function LanguageSwitch({ chosen, onChoose }: { chosen: Language; onChoose?(language: Language): void }) {
  return (
    <fieldset ref={handOverFocus} aria-label="Language" className={styles.switch}>
      {(['javascript', 'python'] as const).map((language) => (
        <button
          key={language}
          type="button"
          aria-pressed={language === chosen}
          onClick={(event) => {
            onChoose?.(language);
            choose(TAB_NAMES[language], event.currentTarget.closest('section'));
          }}
        >
          {LANGUAGE_NAMES[language]}
        </button>
      ))}
    </fieldset>
  );
}
