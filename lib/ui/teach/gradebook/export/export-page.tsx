import { Download } from 'lucide-react';
import { Button } from '../../../kit/button.tsx';
import { Select } from '../../../kit/field.tsx';
import { Card, PageHeading, Section } from '../../../kit/page.tsx';
import styles from './export.module.css';
import { RoundTrip } from './round-trip.tsx';

export function ExportPage({ classId, sections }: { classId: string; sections: string[] }) {
  return (
    <>
      <PageHeading title="Export" lead="Send each assignment, a category or the total to your LMS as a file." />
      <Card>
        <Section
          title="Into your LMS’s own file"
          lead="Export the gradebook from Canvas, Moodle, Blackboard or Brightspace, and choose that file here. Warren fills in its scores and keeps every id, so the LMS takes it back."
        >
          <RoundTrip classId={classId} />
        </Section>
      </Card>
      <Card>
        <Section
          title="As plain CSV"
          lead="A row for each student, with points after any late penalty, the total and each category. A cell with no points says why: Missing, Excused, Awaiting marking, Being graded, In progress or Not yet due."
        >
          <form action={`/api/classes/${classId}/export`} className={styles.inline}>
            {sections.length > 0 && (
              <Select label="Section" name="section">
                <option value="">All sections</option>
                {sections.map((section) => (
                  <option key={section} value={section}>
                    {section}
                  </option>
                ))}
              </Select>
            )}
            <Button type="submit">
              <Download size={16} /> Download CSV
            </Button>
          </form>
        </Section>
      </Card>
      <Card>
        <Section
          title="Students’ code and written answers"
          lead="Open an assignment’s Results, and press Download. The zip has a folder for each student, ready for JPlag or MOSS."
        />
      </Card>
    </>
  );
}
