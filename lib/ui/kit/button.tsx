import type { ComponentProps } from 'react';
import styles from './button.module.css';

export interface ButtonLook {
  variant?: 'primary' | 'secondary' | 'ghost' | 'danger';
  size?: 'small' | 'medium' | 'large';
  /** Square, for an icon alone. Give it an `aria-label`. */
  iconOnly?: boolean;
  className?: string;
}

/** The classes that make anything, such as a link, look like a button. */
export function buttonClass({ variant = 'secondary', size = 'medium', iconOnly, className }: ButtonLook = {}): string {
  return [styles.button, styles[variant], styles[size], iconOnly && styles.iconOnly, className]
    .filter(Boolean)
    .join(' ');
}

export function Button({ variant, size, iconOnly, className, ...props }: ButtonLook & ComponentProps<'button'>) {
  return <button type="button" className={buttonClass({ variant, size, iconOnly, className })} {...props} />;
}
