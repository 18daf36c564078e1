'use client';

import { ArrowRight, ClipboardCheck, GraduationCap, Presentation } from 'lucide-react';
import type { DemoRole } from '../../../classroom/demo/cast.ts';
import type { Tour } from '../../../classroom/demo/demo.ts';
import { Button } from '../../kit/button.tsx';
import { Card, Columns, Page, PageHeading } from '../../kit/page.tsx';
import { ErrorLine } from '../../kit/status.tsx';
import { useApi } from '../../kit/use-api.ts';
import styles from './demo.module.css';

const PARTS = [
  {
    role: 'instructor',
    title: 'Instructor',
    Icon: Presentation,
    about: 'Sets work, corrects keys and exports.',
  },
  { role: 'assistant', title: 'Assistant', Icon: ClipboardCheck, about: 'Marks, comments and gives extra time.' },
  { role: 'student', title: 'Student', Icon: GraduationCap, about: 'Takes quizzes and solves labs.' },
] as const;

export function DemoPage({ tour }: { tour: Tour }) {
  const api = useApi({ refresh: false });
  async function enter(role: DemoRole, href: string) {
    // A whole new page, so that nothing of the last person stays in memory.
    if (await api.send('POST', 'demo', { role })) location.assign(href);
  }
  return (
    <Page>
      <PageHeading
        title="A class, three weeks into its term"
        lead="Its 30 students are made up, but their answers and code were really graded. Change whatever you like: it is all thrown away when the server stops."
      />
      <ErrorLine error={api.error} />
      <Columns>
        {PARTS.map(({ role, title, Icon, about }) => (
          <Card key={role} className={styles.part}>
            <h2>
              <Icon size={22} /> {title}
            </h2>
            <p>{about}</p>
            <Button variant="primary" {...api.button} onClick={() => enter(role, tour[role].home)}>
              Enter as {role}
            </Button>
            <h3 className="eyebrow">Or go straight to</h3>
            <ul>
              {tour[role].stops.map(({ text, href }) => (
                <li key={href}>
                  <button type="button" {...api.button} onClick={() => enter(role, href)}>
                    {text} <ArrowRight size={15} />
                  </button>
                </li>
              ))}
            </ul>
          </Card>
        ))}
      </Columns>
    </Page>
  );
}
