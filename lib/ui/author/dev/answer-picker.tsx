'use client';

import { useRouter } from 'next/navigation';
import { useTransition } from 'react';
import type { WatchedAnswer } from '../../../authoring/dev/watch-answer.ts';
import { Button } from '../../kit/button.tsx';
import { Field, Select } from '../../kit/field.tsx';
import { withFields } from '../../kit/use-api.ts';
import styles from './dev.module.css';

const MAX_SEED = 2 ** 32 - 1;

export function AnswerPicker({
  choices,
  answer,
  seed,
}: Pick<WatchedAnswer, 'choices'> & { answer: string; seed: number }) {
  const router = useRouter();
  const [isPlaying, startPlaying] = useTransition();
  const play = withFields((fields) =>
    startPlaying(() => router.replace(`?${new URLSearchParams(fields)}`, { scroll: false })),
  );
  return (
    <form className={styles.picker} onSubmit={play}>
      <Select
        label="Answer"
        name="answer"
        defaultValue={answer}
        onChange={(event) => event.target.form?.requestSubmit()}
      >
        {choices.map(({ key, label }) => (
          <option key={key} value={key}>
            {label}
          </option>
        ))}
      </Select>
      <Field label="Seed" name="seed" type="number" min={0} max={MAX_SEED} required defaultValue={seed} />
      <Button type="submit" variant="primary" aria-disabled={isPlaying}>
        {isPlaying ? 'Playing…' : 'Play'}
      </Button>
    </form>
  );
}
