import type { ComponentProps } from 'react';
import { CodeBlock, type CodeBlockProps } from '../prose/code-block.tsx';
import { mdxComponents } from './mdx-components.tsx';
import type { Place } from './placed.tsx';

const HEADINGS = ['h2', 'h3', 'h4', 'h5', 'h6'] as const;

/** A heading holds its former anchors, so an old link needs no script. */
const headingWith = (formerAnchors: Record<string, string>, Tag: (typeof HEADINGS)[number]) =>
  function Heading({ children, ...props }: ComponentProps<'h2'>) {
    return (
      <Tag {...props}>
        {Object.entries(formerAnchors).map(([former, id]) => id === props.id && <span key={former} id={former} />)}
        {children}
      </Tag>
    );
  };

const UnfoldedCode = (props: CodeBlockProps) => <CodeBlock {...props} foldSetup={false} />;

/** The parts of a lesson, drawn as its front matter asks. */
export function lessonComponents(place: Place) {
  const { formerAnchors = {}, foldSetup } = place.lesson;
  return {
    ...mdxComponents(place),
    ...Object.fromEntries(HEADINGS.map((tag) => [tag, headingWith(formerAnchors, tag)])),
    ...(foldSetup === false && { CodeBlock: UnfoldedCode }),
  };
}
