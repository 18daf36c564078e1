import { InlineText } from '../../kit/inline-text.tsx';
import styles from './examples.module.css';

export function StorySteps({ steps }: { steps: string[] }) {
  if (steps.length === 0) return null;
  return (
    <ol className={styles.steps} aria-label="What happens">
      {steps.map((label, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a story may repeat a step, and never changes
        <li key={index}>
          <InlineText text={label} />
        </li>
      ))}
    </ol>
  );
}
