'use client';

import { Download } from 'lucide-react';
import { DIALECTS, type Lms } from '../../../../classroom/gradebook/export/dialects.ts';
import { counted } from '../../../../words/counted.ts';
import { Button } from '../../../kit/button.tsx';
import { Checkbox, FileField } from '../../../kit/field.tsx';
import { Muted, Row } from '../../../kit/page.tsx';
import { ErrorLine, Note } from '../../../kit/status.tsx';
import { useTextFile } from '../../../kit/text-file.tsx';
import { useHydrated } from '../../../kit/use-hydrated.ts';
import { ColumnMapping } from './column-mapping.tsx';
import styles from './export.module.css';
import { Names, Unmatched } from './unmatched.tsx';
import { type RoundTripState, useRoundTrip } from './use-round-trip.ts';

const NEXT_STEP: Record<Lms, string> = {
  canvas: 'In Canvas, open Grades and choose Import.',
  moodle: 'In Moodle, open Grades, choose Import, and map each filled column to its grade item.',
  blackboard: 'In Blackboard, open the gradebook and choose Upload.',
  brightspace: 'In Brightspace, open Grades, then Enter Grades, and choose Import.',
  other: 'Upload it to your LMS.',
};

function Finish({ preview, options, change, download, busy, saved, error }: RoundTripState) {
  const { counts, excused, lms } = preview;
  const dialect = DIALECTS[lms];
  return (
    <>
      <h3 className={styles.step}>3. Download</h3>
      <Muted>
        The new file has only the matched students, the columns that identify them, and the columns chosen above. So
        uploading it changes no other grade in {dialect.name}.
      </Muted>
      <Checkbox
        label={`Write 0 for missing work (${counts.missing})`}
        hint="Warren’s own totals count it as 0. Without this, those cells stay as your file has them."
        checked={options.missingAsZero}
        onChange={({ target }) => change({ missingAsZero: target.checked })}
      />
      {counts.awaiting > 0 && (
        <Note tone="warn">Still to be marked or graded, and so not written: {counted(counts.awaiting, 'score')}.</Note>
      )}
      {counts.replaced > 0 && (
        <Note tone="warn">This replaces {counted(counts.replaced, 'different grade')} already in your file.</Note>
      )}
      {excused.length > 0 && !dialect.excused && (
        <Note tone="warn">
          A file cannot excuse a student in {dialect.name}. These cells get no grade, so excuse them there by hand:
          <Names label="Excused" names={excused.map(({ name, title }) => `${name}: ${title}`)} />
        </Note>
      )}
      <ErrorLine error={error} />
      <Row>
        <Button variant="primary" aria-disabled={busy} onClick={download}>
          <Download size={16} /> Download the filled file
        </Button>
        <Muted role="status">
          {saved
            ? `Saved. ${NEXT_STEP[lms]}`
            : `${counted(counts.scores, 'score')} for ${counted(preview.matched, 'student')}`}
        </Muted>
      </Row>
    </>
  );
}

export function RoundTrip({ classId }: { classId: string }) {
  const trip = useRoundTrip(classId);
  const { onFile, picker } = useTextFile(trip.choose);
  const { preview } = trip;
  const found = preview && (preview.lms === 'other' ? 'a plain table' : `a ${DIALECTS[preview.lms].name} file`);
  return (
    <>
      <FileField
        label="Gradebook file"
        accept=".csv,.tsv,.txt,.xls,.xlsx"
        className={styles.file}
        hint={found ? `Read as ${found}.` : trip.busy ? 'Reading…' : 'Warren does not keep it.'}
        disabled={!useHydrated()}
        onFile={onFile}
      />
      {picker}
      {preview ? (
        <>
          <h3 className={styles.step}>1. Check the students</h3>
          <Unmatched {...trip} preview={preview} />
          <h3 className={styles.step}>2. Check the columns</h3>
          <ColumnMapping {...trip} preview={preview} />
          <Finish {...trip} preview={preview} />
        </>
      ) : (
        <ErrorLine error={trip.error} />
      )}
    </>
  );
}
