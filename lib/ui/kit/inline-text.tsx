import { createElement, Fragment } from 'react';

/** Plain text in which `backticks` mark code. Nothing else is markup. */
export function InlineText({ text }: { text: string }) {
  const parts = text.split(/`([^`]+)`/).map((part, index) => (index % 2 ? createElement('code', null, part) : part));
  return createElement(Fragment, null, ...parts);
}
