import { ChevronRight } from 'lucide-react';
import { highlight } from '../../../content/highlight.ts';
import type { CodeExample } from '../../../content/mdx/code-blocks.ts';
import { setupLineCount } from '../../../content/setup-lines.ts';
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

/** Two blocks from the highlighter's one. No element of its HTML but the outer two spans a line end. */
function splitAfter(html: string, lineCount: number): [setup: string, rest: string] {
  const lines = html.split('\n');
  const opening = html.slice(0, html.indexOf('<span'));
  return [`${lines.slice(0, lineCount).join('\n')}</code></pre>`, opening + lines.slice(lineCount).join('\n')];
}

// biome-ignore lint/security/noDangerouslySetInnerHtml: the highlighter escapes the code
const Lines = ({ html }: { html: string }) => <div dangerouslySetInnerHTML={{ __html: html }} />;

export type CodeBlockProps = Omit<CodeExample, 'line'> & { foldSetup?: boolean };

export async function CodeBlock({ code, language, title, caption, mark, output, foldSetup = true }: CodeBlockProps) {
  const html = await highlight(code, language, mark, { isUrgent: false });
  const folded = foldSetup ? setupLineCount(code, language, mark) : 0;
  const [setup, rest] = folded > 0 ? splitAfter(html, folded) : ['', html];
  return (
    <figure className={styles.figure}>
      <div className={styles.frame}>
        {title && <p className={styles.title}>{title}</p>}
        <CopyButton />
        <Scrollable data-code label={title ?? 'Code'} className={styles.code}>
          {setup && (
            <details className={styles.setup}>
              <summary>
                <ChevronRight size={14} className={styles.chevron} /> Connection setup
              </summary>
              <Lines html={setup} />
            </details>
          )}
          <Lines html={rest} />
        </Scrollable>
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
