import type { Listing, PublicQuestion } from '../../../quiz/public-question.ts';
import { InlineText } from '../../kit/inline-text.tsx';
import { Scrollable } from '../../kit/scrollable.tsx';
import code from '../prose/code.module.css';
import styles from './question.module.css';
import { QuestionParagraphs } from './question-text.tsx';

function Code({ title, code: source, html }: Listing) {
  return (
    <figure className={code.frame}>
      {title && <p className={code.title}>{title}</p>}
      {html ? (
        // biome-ignore lint/security/noDangerouslySetInnerHtml: the highlighter escapes the code
        <Scrollable label={title ?? 'Code'} className={code.code} dangerouslySetInnerHTML={{ __html: html }} />
      ) : (
        <Scrollable label={title ?? 'Code'} className={code.code}>
          <pre>
            <span className="line">{source}</span>
          </pre>
        </Scrollable>
      )}
    </figure>
  );
}

function Setting({ steps, nodes, release }: NonNullable<PublicQuestion['setting']>) {
  return (
    <div className={styles.setting}>
      <p>
        On a fresh {nodes > 1 && `${nodes}-node `}RabbitMQ {release}
        {nodes > 1 ? ' cluster' : ' broker'}
        {steps.length > 0 ? ':' : '.'}
      </p>
      {steps.length > 0 && (
        <ol className={styles.story} aria-label="What happens">
          {steps.map((step, index) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: a step may come twice
            <li key={index}>
              <InlineText text={step} />
            </li>
          ))}
        </ol>
      )}
    </div>
  );
}

/** The prompt and its code. `promptId` is for the `labelledBy` of its input. */
export function QuestionBody({ question, promptId }: { question: PublicQuestion; promptId?: string }) {
  return (
    <div className={styles.body}>
      <div id={promptId} className={styles.prompt}>
        <QuestionParagraphs text={question.prompt} />
      </div>
      {question.listings.map((listing) => (
        <Code key={listing.title ?? ''} {...listing} />
      ))}
      {question.setting && <Setting {...question.setting} />}
    </div>
  );
}
