// Every claim here must be true of a test in tests/browser.
import { Page, PageHeading, Section } from '../../kit/page.tsx';
import { PageLink } from '../../kit/page-link.tsx';
import { Text } from './notice-text.tsx';

export function AccessibilityPage() {
  return (
    <Page narrow>
      <PageHeading
        title="Accessibility"
        lead="Warren, the software of this site, aims at WCAG 2.2 level AA. It has had automated tests only, so it does not claim to conform."
      />
      <Section title="What was tested">
        <Text>
          <ul>
            <li>
              The checker axe runs its WCAG 2.2 A and AA rules in Chromium on lessons, labs, quizzes, the playground,
              signing in, and many of the pages for staff and authors. Lessons and signing in are checked in both the
              light and the dark theme.
            </li>
            <li>Scripts finish a lab, answer a question, and use code tabs and a live figure with the keyboard.</li>
            <li>
              A lesson fits a window that is 320 pixels wide. A lesson, a lab and a quiz are finished in an emulated
              phone.
            </li>
            <li>The replay of a run does not start by itself when your system asks for reduced motion.</li>
            <li>Firefox and WebKit each get one short visit, without axe.</li>
          </ul>
        </Text>
      </Section>
      <Section title="What was not tested">
        <Text>
          <ul>
            <li>No screen reader, magnifier or voice control has been tried.</li>
            <li>No real phone or tablet has been tried, and neither has Safari itself.</li>
            <li>
              There has been no audit, and no test with disabled people. A checker finds only some kinds of barrier.
            </li>
            <li>Courses and questions that were written on this site are not covered.</li>
          </ul>
        </Text>
      </Section>
      <Section title="If something is in your way">
        <Text>
          <p>
            Labs have a plain text editor that you can choose in place of the full one. Your instructor can give you
            extra time on timed work. For anything else, <PageLink href="/contact">contact this site</PageLink>, and say
            which page it was and what you use.
          </p>
        </Text>
      </Section>
    </Page>
  );
}
