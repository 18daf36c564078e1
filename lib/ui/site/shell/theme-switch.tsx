'use client';

import { Moon, Sun } from 'lucide-react';
import { Button } from '../../kit/button.tsx';
import { systemDark, THEME_COOKIE } from '../../kit/theme/theme.ts';
import styles from './header.module.css';

const YEAR_SECONDS = 365 * 24 * 60 * 60;

function switchTheme(): void {
  const { dataset } = document.documentElement;
  const system = systemDark().matches ? 'dark' : 'light';
  const wanted = (dataset.theme ?? system) === 'dark' ? 'light' : 'dark';
  if (wanted === system) delete dataset.theme;
  else dataset.theme = wanted;
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS
  document.cookie = `${THEME_COOKIE}=${wanted}; path=/; samesite=lax; max-age=${wanted === system ? 0 : YEAR_SECONDS}`;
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
