import { createElement, type ReactNode } from 'react';
import styles from './notices.module.css';

/** A web or email address, without the punctuation that follows it. */
const ADDRESS = /(https?:\/\/[^\s<>]*[^\s<>.,;:!?)]|(?<![\w.+-])[\w.+-]+@[\w-]+(?:\.[\w-]+)+)/;

export const Text = ({ children }: { children: ReactNode }) => <div className={styles.text}>{children}</div>;

const linkTo = (address: string) =>
  createElement('a', { href: /^https?:/.test(address) ? address : `mailto:${address}` }, address);

const paragraphOf = (text: string) =>
  createElement('p', null, ...text.split(ADDRESS).map((part, index) => (index % 2 ? linkTo(part) : part)));

/** What the administrator wrote. Addresses become links, and nothing else is markup. */
export function NoticeText({ text }: { text: string }) {
  return createElement('div', { className: styles.text }, ...text.split(/\n\s*\n/).map(paragraphOf));
}
