import type { Rich, Text } from '../../../quiz/text.ts';
import { InlineText } from '../../kit/inline-text.tsx';
import { Paragraphs } from '../../kit/paragraphs.tsx';
import code from '../prose/code.module.css';
import { MathsStyles } from '../prose/maths-styles.tsx';
import styles from './question-text.module.css';

function Rendered({ text, as: Tag }: { text: Rich; as: 'span' | 'div' }) {
  return (
    <>
      {text.styles && <MathsStyles href={text.styles} />}
      <Tag
        className={`${styles.rich} ${code.colours}`}
        data-block={text.isBlock || undefined}
        // biome-ignore lint/security/noDangerouslySetInnerHtml: the server's renderer escapes all that authors write
        dangerouslySetInnerHTML={{ __html: text.html }}
      />
    </>
  );
}

/** For an option or a table's cell. Markdown may have blocks, so never put it in a `<p>`. */
export const QuestionText = ({ text }: { text: Text }) =>
  typeof text === 'string' ? <InlineText text={text} /> : <Rendered text={text} as="span" />;

export function QuestionParagraphs({ text = '' }: { text?: Text }) {
  if (typeof text === 'string') return <Paragraphs text={text} />;
  if (text.isBlock) return <Rendered text={text} as="div" />;
  return (
    <p>
      <Rendered text={text} as="span" />
    </p>
  );
}
