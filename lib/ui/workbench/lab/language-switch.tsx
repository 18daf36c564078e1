import { choose, useWantsPython } from '../../kit/language-choice.ts';
import styles from './language.module.css';

const LABELS = { Node: 'JavaScript', Python: 'Python' };

/** The labs whose switch had the focus when it went. The workbench of each language has a switch of its own. */
const owedFocus = new WeakSet<Element>();

function handOverFocus(fieldset: HTMLElement | null) {
  const lab = fieldset?.closest('section');
  if (!fieldset || !lab) return;
  if (owedFocus.delete(lab)) fieldset.querySelector<HTMLElement>('[aria-pressed=true]')?.focus({ preventScroll: true });
  return () => void (fieldset.contains(document.activeElement) && owedFocus.add(lab));
}

export function LanguageSwitch() {
  const chosen = useWantsPython() ? 'Python' : 'Node';
  return (
    <fieldset ref={handOverFocus} aria-label="Language" className={styles.switch}>
      {Object.entries(LABELS).map(([name, label]) => (
        <button
          key={name}
          type="button"
          aria-pressed={name === chosen}
          onClick={(event) => choose(name, event.currentTarget.closest('section'))}
        >
          {label}
        </button>
      ))}
    </fieldset>
  );
}
