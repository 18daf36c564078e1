import type { ModuleTest as Test } from '../../../classroom/self-study/module-tests.ts';
import type { TestResult } from '../../../classroom/self-study/records.ts';
import type { Course } from '../../../content/course.ts';
import { Page, PageHeading } from '../../kit/page.tsx';
import { EmptyState } from '../../kit/status.tsx';
import { Time } from '../../kit/time.tsx';
import { courseView } from '../course/course-view.ts';
import { testView } from '../course/test-view.ts';
import { ModuleTest } from './module-test.tsx';

interface Props {
  course: Course;
  test: Test;
  results: TestResult[];
}

function Body({ course, test: { module, lessons, lastToOpen }, results }: Props) {
  const view = testView(course, lessons);
  if (!view) {
    return <EmptyState title="This module has no test">Its lessons have no questions that can be marked.</EmptyState>;
  }
  if (lastToOpen?.opensAt) {
    return (
      <EmptyState title="Not open yet">
        This test opens with the last of its lessons, which your class opens on{' '}
        <Time at={lastToOpen.opensAt} zone={lastToOpen.timeZone} />.
      </EmptyState>
    );
  }
  return (
    <ModuleTest
      key={view.href}
      course={courseView(course)}
      moduleIndex={course.modules.indexOf(module)}
      lessons={lessons.map(({ id, title, href }) => ({ id, title, href }))}
      test={view}
      results={results}
    />
  );
}

export function TestPage(props: Props) {
  const { course, test } = props;
  return (
    <Page narrow>
      <PageHeading title={`Module test: ${test.module.title}`} back={{ href: course.href, label: course.title }} />
      <Body {...props} />
    </Page>
  );
}
