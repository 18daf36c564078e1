import { z } from 'zod';
import { bodyOf } from '@/app/api/body.ts';
import { forUnit } from '@/app/api/studio/for-authors.ts';
import { openPublishedLab } from '@/app/api/studio/for-lab.ts';
import { createLab, draftOfCopy } from '@/lib/authoring/studio/labs/create.ts';
import { filesOf } from '@/lib/authoring/studio/labs/lab-files.ts';
import { filesOfTemplate, TEMPLATES, type TemplateName } from '@/lib/authoring/studio/labs/templates/templates.ts';
import { line } from '@/lib/classroom/classes/fields.ts';
import { editableCourse } from '@/lib/classroom/courses/access.ts';

const newLabSchema = z.object({
  title: line('A title', 200),
  home: z.string().max(500).optional(),
  withPython: z.boolean().default(true),
  from: z.union([
    z.object({ template: z.enum(Object.keys(TEMPLATES) as TemplateName[]) }),
    z.object({ course: z.string(), lab: z.string() }),
    z.object({ files: z.record(z.string(), z.string()) }),
  ]),
});

export const POST = forUnit(async ({ request, viewer, unit }) => {
  const { from, ...lab } = await bodyOf(request, newLabSchema);
  const files =
    'lab' in from
      ? await draftOfCopy(await openPublishedLab(viewer, await editableCourse(viewer, from.course), from.lab))
      : 'files' in from
        ? filesOf(from.files)
        : filesOfTemplate(from.template);
  return { id: await createLab(viewer.id, unit.course, files, lab) };
});
