import { highlight } from '../../../content/highlight.ts';
import type { CodeExample } from '../../../content/mdx/code-blocks.ts';
import { CopyButton } from '../../kit/copy-button.tsx';
import { InlineText } from '../../kit/inline-text.tsx';
import { Scrollable } from '../../kit/scrollable.tsx';
import styles from './code.module.css';

export function Caption({ text }: { text: string | undefined }) {
  return (
    text && (
      <figcaption className={styles.caption}>
        <InlineText text={text} />
      </figcaption>
    )
  );
}

export async function CodeBlock({ code, language, title, caption, mark, output }: Omit<CodeExample, 'line'>) {
  const html = await highlight(code, language, mark, { isUrgent: false });
  return (
    <figure className={styles.figure}>
      <div className={styles.frame}>
        {title && <p className={styles.title}>{title}</p>}
        <CopyButton />
        {/* biome-ignore lint/security/noDangerouslySetInnerHtml: the highlighter escapes the code */}
        <Scrollable label={title ?? 'Code'} className={styles.code} dangerouslySetInnerHTML={{ __html: html }} />
        {output !== undefined && (
          <Scrollable label="Expected output" className={styles.output}>
            <p className="eyebrow" aria-hidden>
              Expected output
            </p>
            <pre>{output}</pre>
          </Scrollable>
        )}
      </div>
      <Caption text={caption} />
    </figure>
  );
}
