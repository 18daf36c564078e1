'use client';

import { Moon, Sun } from 'lucide-react';
import { Button } from '../../kit/button.tsx';
import { setChoiceCookie } from '../../kit/choice-cookie.ts';
import { systemDark, THEME_COOKIE } from '../../kit/theme/theme.ts';
import styles from './header.module.css';

function switchTheme(): void {
  const { dataset } = document.documentElement;
  const system = systemDark().matches ? 'dark' : 'light';
  const wanted = (dataset.theme ?? system) === 'dark' ? 'light' : 'dark';
  if (wanted === system) delete dataset.theme;
  else dataset.theme = wanted;
  setChoiceCookie(THEME_COOKIE, wanted === system ? null : wanted);
}

export function ThemeSwitch() {
  return (
    <Button variant="ghost" iconOnly onClick={switchTheme}>
      <span className={styles.whenLight}>
        <Moon size={18} />
        <span className="visually-hidden">Switch to the dark theme</span>
      </span>
      <span className={styles.whenDark}>
        <Sun size={18} />
        <span className="visually-hidden">Switch to the light theme</span>
      </span>
    </Button>
  );
}
