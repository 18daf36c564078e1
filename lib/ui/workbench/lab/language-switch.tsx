import { choose, useWantsPython } from '../../kit/language-choice.ts';
import styles from './language.module.css';

const LABELS = { Node: 'JavaScript', Python: 'Python' };

export function LanguageSwitch() {
  const chosen = useWantsPython() ? 'Python' : 'Node';

  function switchTo(name: string, button: HTMLElement) {
    const lab = button.closest('section');
    choose(name, lab);
    // The workbench of the other language has a switch of its own.
    if (!button.isConnected) lab?.focus({ preventScroll: true });
  }

  return (
    <fieldset aria-label="Language" className={styles.switch}>
      {Object.entries(LABELS).map(([name, label]) => (
        <button
          key={name}
          type="button"
          aria-pressed={name === chosen}
          onClick={(event) => switchTo(name, event.currentTarget)}
        >
          {label}
        </button>
      ))}
    </fieldset>
  );
}
