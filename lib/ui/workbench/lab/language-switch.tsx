import { flushSync } from 'react-dom';
import { rememberChoice, useWantsPython } from '../../lesson/language-choice.ts';
import styles from './language.module.css';

const LABELS = { Node: 'JavaScript', Python: 'Python' };

export function LanguageSwitch() {
  const chosen = useWantsPython() ? 'Python' : 'Node';

  function choose(name: string, button: HTMLElement) {
    // Tabs higher up change height too, and the switch itself is replaced.
    const lab = button.closest('section');
    const top = lab?.getBoundingClientRect().top ?? 0;
    flushSync(() => rememberChoice(name));
    scrollBy(0, (lab?.getBoundingClientRect().top ?? 0) - top);
    if (!button.isConnected) lab?.focus({ preventScroll: true });
  }

  return (
    <fieldset aria-label="Language" className={styles.switch}>
      {Object.entries(LABELS).map(([name, label]) => (
        <button
          key={name}
          type="button"
          aria-pressed={name === chosen}
          onClick={(event) => choose(name, event.currentTarget)}
        >
          {label}
        </button>
      ))}
    </fieldset>
  );
}
