import type { Listing, PublicQuestion } from '../../../quiz/public-question.ts';
import { Paragraphs } from '../../kit/paragraphs.tsx';
import { Scrollable } from '../../kit/scrollable.tsx';
import code from '../prose/code.module.css';
import styles from './question.module.css';

const INSTRUCTIONS: Record<PublicQuestion['type'], string> = {
  single: 'Choose one',
  multiple: 'Choose all that apply',
  'true-false': 'True or false',
  numeric: 'Enter a number',
  text: 'Type your answer',
  ordering: 'Put in order',
  matching: 'Match each one',
  open: 'Answer in your own words',
  predict: 'Predict the output',
  lab: 'Solve the lab',
};

export const instructionFor = ({ type }: PublicQuestion) => INSTRUCTIONS[type];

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

function Setting({ story, nodes, release }: NonNullable<PublicQuestion['setting']>) {
  const steps = (story ?? '').split(/[;\n]/).filter((step) => step.trim());
  return (
    <p className={styles.setting}>
      On a fresh {nodes > 1 && `${nodes}-node `}RabbitMQ {release}
      {nodes > 1 ? ' cluster' : ' broker'}
      {steps.length > 0 ? ': ' : '.'}
      {steps.map((step, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a step may come twice
        <span key={index}>
          {index > 0 && ', then '}
          <code>{step.trim()}</code>
        </span>
      ))}
    </p>
  );
}

/** The prompt and its code. `promptId` is for the `labelledBy` of its input. */
export function QuestionBody({ question, promptId }: { question: PublicQuestion; promptId?: string }) {
  return (
    <div className={styles.body}>
      <div id={promptId} className={styles.prompt}>
        <Paragraphs text={question.prompt} />
      </div>
      {question.listings.map((listing) => (
        <Code key={listing.title ?? ''} {...listing} />
      ))}
      {question.setting && <Setting {...question.setting} />}
    </div>
  );
}
