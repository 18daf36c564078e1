import { memo, useId } from 'react';
import type { Control, Setting } from '../../figure/schema/controls.ts';
import type { Figure } from '../../figure/schema/figure.ts';
import { MOST_TYPED_CHARACTERS, type Settings } from '../../figure/settings.ts';
import { Button } from '../kit/button.tsx';
import { InlineText } from '../kit/inline-text.tsx';
import styles from './controls.module.css';
import type { FigureStore } from './figure-store.ts';
import { formatQuantity } from './quantity.ts';

interface InputProps {
  control: Exclude<Control, { is: 'button' }>;
  value: Setting | undefined;
  onChange(name: string, value: Setting): void;
}

const ControlInput = memo(function ControlInput({ control, value, onChange }: InputProps) {
  const id = useId();
  const { name } = control;
  const label = <InlineText text={control.label} />;
  switch (control.is) {
    case 'slider': {
      const { min, max, step = 1, unit } = control;
      const shown = formatQuantity(Number(value), unit);
      return (
        <div className={styles.slider}>
          <label htmlFor={id}>{label}</label>
          <b aria-hidden>{shown}</b>
          <input
            id={id}
            type="range"
            {...{ min, max, step, value: Number(value) }}
            aria-valuetext={shown}
            style={{ '--share': (Number(value) - min) / (max - min || 1) } as object}
            onChange={({ target }) => onChange(name, target.valueAsNumber)}
          />
        </div>
      );
    }
    case 'switch':
      return (
        <label className={styles.switch}>
          <input
            type="checkbox"
            role="switch"
            checked={value === true}
            aria-checked={value === true}
            onChange={({ target }) => onChange(name, target.checked)}
          />
          <span>{label}</span>
        </label>
      );
    case 'choice':
      return (
        <fieldset className={styles.choice}>
          <legend>{label}</legend>
          <div>
            {control.options.map((option) => (
              <label key={String(option.value)}>
                <input
                  type="radio"
                  name={id}
                  checked={option.value === value}
                  onChange={() => onChange(name, option.value)}
                />
                {option.label ?? String(option.value)}
              </label>
            ))}
          </div>
        </fieldset>
      );
    case 'text':
      return (
        <div className={styles.text}>
          <label htmlFor={id}>{label}</label>
          <input
            id={id}
            value={String(value)}
            maxLength={MOST_TYPED_CHARACTERS}
            autoCapitalize="none"
            autoComplete="off"
            autoCorrect="off"
            spellCheck={false}
            onChange={({ target }) => onChange(name, target.value)}
          />
        </div>
      );
  }
});

interface ControlsProps {
  figure: Figure;
  settings: Settings;
  store: FigureStore;
}

export const Controls = memo(function Controls({ figure: { controls = [] }, settings, store }: ControlsProps) {
  if (controls.length === 0) return null;
  const [first, ...others] = controls.filter(({ is }) => is === 'button');
  const press = ({ name }: Control) => store.act({ kind: 'press', control: name });
  return (
    <form
      className={styles.controls}
      onSubmit={(event) => {
        event.preventDefault();
        if (first) press(first);
      }}
    >
      {controls.map(
        (control) =>
          control.is !== 'button' && (
            <ControlInput key={control.name} control={control} value={settings[control.name]} onChange={store.set} />
          ),
      )}
      {first && (
        <div className={styles.buttons}>
          <Button type="submit" variant="primary">
            {first.label}
          </Button>
          {others.map((button) => (
            <Button key={button.name} onClick={() => press(button)}>
              {button.label}
            </Button>
          ))}
        </div>
      )}
    </form>
  );
});
