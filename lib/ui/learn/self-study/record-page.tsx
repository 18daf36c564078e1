import type { CourseRecord } from '../../../classroom/self-study/course-record.ts';
import type { Course } from '../../../content/course.ts';
import { counted } from '../../../words/counted.ts';
import { buttonClass } from '../../kit/button.tsx';
import { Page, PageHeading, Row, Section } from '../../kit/page.tsx';
import { PageLink } from '../../kit/page-link.tsx';
import { EmptyState, Note } from '../../kit/status.tsx';
import { testHref } from '../course/test-view.ts';
import { FollowPasses } from './follow-passes.tsx';
import { PrintButton } from './print-button.tsx';
import styles from './record.module.css';
import { DRILLS, keyOf, ModuleTitle, RecordSheet, type SheetProps } from './record-sheet.tsx';

const backTo = ({ href, title }: Course) => ({ href, label: title });

function LeftToDo({ course, record }: { course: Course; record: CourseRecord }) {
  const modules = record.modules.flatMap(({ left, test, title, isOptional, isNew }) => {
    const links = [
      ...left.map(({ title: lesson, href, labs }) => ({ href, label: `${lesson} (${counted(labs, 'lab')})` })),
      ...(test && !test.pass ? [{ href: testHref(course, test.lesson), label: 'Module test' }] : []),
    ];
    return links.length > 0 ? { name: { title, isOptional, isNew }, links } : [];
  });
  const drills = record.drills.total - record.drills.passed.length;
  if (drills > 0) modules.push({ name: DRILLS, links: [{ href: '/drills', label: counted(drills, 'drill') }] });
  if (modules.length === 0) return null;
  const isFinished = record.finishedAt !== undefined;
  return (
    <Section title={isFinished ? 'More to try' : 'Still to pass'} lead="This list is not printed.">
      <dl className={styles.left}>
        {modules.map(({ name, links }) => (
          <div key={keyOf(name)}>
            <dt>
              <ModuleTitle {...name} />
            </dt>
            {links.map(({ href, label }) => (
              <dd key={href}>
                <PageLink href={href}>{label}</PageLink>
              </dd>
            ))}
          </div>
        ))}
      </dl>
    </Section>
  );
}

export function RecordPage({ course, ...sheet }: { course: Course } & Omit<SheetProps, 'courseTitle'>) {
  const lead =
    sheet.record.finishedAt === undefined
      ? 'To finish the course, pass every lab and module test. Optional modules are not needed.'
      : 'You have finished the course. Well done!';
  return (
    <Page narrow>
      <FollowPasses />
      <PageHeading title="Your record" lead={lead} back={backTo(course)} actions={<PrintButton />} />
      {sheet.viewer.name === sheet.viewer.login && (
        <Note>
          This record shows your login name. To print your real name, add it to{' '}
          <PageLink href="/account">your account</PageLink>.
        </Note>
      )}
      <RecordSheet {...sheet} courseTitle={course.title} />
      <LeftToDo course={course} record={sheet.record} />
    </Page>
  );
}

export function GuestRecordPage({ course }: { course: Course }) {
  const query = { next: `${course.href}/~record` };
  const actions = (
    <Row>
      <PageLink href={{ pathname: '/sign-up', query }} className={buttonClass({ variant: 'primary' })}>
        Create an account
      </PageLink>
      <PageLink href={{ pathname: '/sign-in', query }} className={buttonClass()}>
        Sign in
      </PageLink>
    </Row>
  );
  return (
    <Page narrow>
      <PageHeading title="Your record" back={backTo(course)} />
      <EmptyState title="A record needs an account" action={actions}>
        Your record is a page to print, with the labs, drills and module tests that the server has verified. After you
        sign in, you can add what you have passed in this browser, and the server checks it.
      </EmptyState>
    </Page>
  );
}
