import { InlineText } from './inline-text.tsx';

/** A question's or a lab's text, in which a blank line starts a paragraph. */
export function Paragraphs({ text = '' }: { text?: string }) {
  return text
    .split(/\n\s*\n/)
    .filter(Boolean)
    .map((paragraph, index) => (
      // biome-ignore lint/suspicious/noArrayIndexKey: paragraphs hold no state, and two may be equal
      <p key={index}>
        <InlineText text={paragraph} />
      </p>
    ));
}
