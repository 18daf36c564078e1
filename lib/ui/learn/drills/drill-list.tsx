'use client';

import { Check, Siren } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { Button, type ButtonLook } from '../../kit/button.tsx';
import { Section } from '../../kit/page.tsx';
import { PageLink } from '../../kit/page-link.tsx';
import { Badge } from '../../kit/status.tsx';
import { useProgress } from '../../saving/progress-provider.tsx';
import styles from './drills.module.css';

const hrefOf = (course: string, id: string) => `/drills/${course}/${id}`;

/** Opens one of these drills at random: one that is not yet fixed, while there is any. */
export function DrawButton({
  course,
  ids,
  label,
  ...look
}: { course: string; ids: string[]; label: string } & ButtonLook) {
  const router = useRouter();
  const { passedLabs } = useProgress();
  function draw() {
    const open = ids.filter((id) => !passedLabs[`${course}/${id}`]);
    const among = open.length > 0 ? open : ids;
    router.push(hrefOf(course, among[Math.floor(Math.random() * among.length)] ?? ''));
  }
  return (
    <Button {...look} onClick={draw}>
      <Siren size={16} aria-hidden /> {label}
    </Button>
  );
}

interface DrillListProps {
  course: string;
  title: string;
  drills: { id: string; title: string }[];
}

export function DrillList({ course, title, drills }: DrillListProps) {
  const { passedLabs } = useProgress();
  const ids = drills.map(({ id }) => id);
  const fixed = ids.filter((id) => passedLabs[`${course}/${id}`]);
  return (
    <Section
      title={title}
      lead={`You have fixed ${fixed.length} of ${ids.length}.`}
      actions={<DrawButton course={course} ids={ids} label="Draw a drill" variant="primary" />}
    >
      <ul className={styles.list}>
        {drills.map(({ id, title }) => (
          <li key={id}>
            <PageLink href={hrefOf(course, id)}>
              {title}
              {fixed.includes(id) && (
                <Badge tone="good">
                  <Check size={13} strokeWidth={3} aria-hidden /> Fixed
                </Badge>
              )}
            </PageLink>
          </li>
        ))}
      </ul>
    </Section>
  );
}
