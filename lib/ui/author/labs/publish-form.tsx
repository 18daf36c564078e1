import { useState } from 'react';
import type { Remark } from '../../../authoring/remark.ts';
import { HOME, type LabFiles } from '../../../authoring/studio/labs/lab-files.ts';
import type { Publication } from '../../../authoring/studio/labs/publish.ts';
import { PROJECT_LANGUAGES } from '../../../lab-format/project-languages.ts';
import { Button, buttonClass } from '../../kit/button.tsx';
import { Field, Select } from '../../kit/field.tsx';
import { Muted, Row, Stack } from '../../kit/page.tsx';
import { PageLink } from '../../kit/page-link.tsx';
import { ErrorLine, Note } from '../../kit/status.tsx';
import { useApi, withFields } from '../../kit/use-api.ts';
import { studioHref } from '../studio/address.ts';
import { labRoute } from './address.ts';
import { projectsLeftBehind } from './answers.ts';
import { Findings, Outcome } from './check-report.tsx';
import { FilesDiff } from './files-diff.tsx';
import type { BuilderView, Home } from './lab-view.ts';
import type { Check } from './use-check.ts';
import type { Drafting } from './use-lab-draft.ts';

const NEW_TEST = ':new';

function whoSeesIt(home: Home | undefined): string {
  if (!home || home.isTest) {
    const when = home?.isPublished === false ? ' once you publish that test' : '';
    return `It stays private: students see it only inside an attempt. Instructors can assign it${when}.`;
  }
  return home.isPublished
    ? 'It goes at the end of the lesson, where all who read the lesson can try it and see its solution.'
    : 'It goes at the end of your draft of the lesson. Students see it once you publish that.';
}

function Destination({
  view: { homes },
  chosen,
  title,
  onChoose,
}: {
  view: BuilderView;
  chosen: string;
  title: string;
  onChoose(folder: string): void;
}) {
  const options = (isTest: boolean) =>
    homes
      .filter((home) => home.isTest === isTest)
      .map((home) => (
        <option key={home.folder} value={home.folder}>
          {home.title}
        </option>
      ));
  return (
    <>
      <Select
        label="Put it in"
        required
        value={chosen}
        hint={chosen && whoSeesIt(homes.find(({ folder }) => folder === chosen))}
        onChange={({ target }) => onChoose(target.value)}
      >
        <option value="" disabled>
          Choose a lesson or a test
        </option>
        <optgroup label="A lesson, for practice">{options(false)}</optgroup>
        <optgroup label="A test, for graded work">
          {options(true)}
          <option value={NEW_TEST}>A new test</option>
        </optgroup>
      </Select>
      {chosen === NEW_TEST && (
        <Field label="The test’s title" name="newTest" defaultValue={title} required maxLength={200} />
      )}
    </>
  );
}

function Published({ view: { course, homes }, folder }: { view: BuilderView; folder: string }) {
  const home = homes.find((one) => one.folder === folder);
  const kind = folder.startsWith('assessments/') ? 'test' : 'lesson';
  return (
    <Stack>
      <Note tone="good" role="status">
        The lab is published{home && `, in the ${kind} “${home.title}”`}.{' '}
        {home?.isPublished === false
          ? `That ${kind} is still your draft, so publish it next.`
          : kind === 'test' && 'To give it to a class, open the class and choose New assignment.'}
      </Note>
      <Row>
        {home?.href && (
          <a className={buttonClass({ variant: 'primary' })} href={home.href}>
            See it in the lesson
          </a>
        )}
        <PageLink className={buttonClass()} href={studioHref({ course, folder })}>
          Edit the {kind}
        </PageLink>
      </Row>
    </Stack>
  );
}

function LeftBehind({ draft, published }: { draft: LabFiles; published: LabFiles }) {
  const titles = projectsLeftBehind(draft, published).map((id) => PROJECT_LANGUAGES[id].title);
  if (titles.length === 0) return null;
  return (
    <Note tone="warn">
      This lab also has a starter in {new Intl.ListFormat('en-GB').format(titles)}, which your changes do not reach and
      the check does not run. If the task is different now, remove those files under Code › Files.
    </Note>
  );
}

interface PublishFormProps {
  view: BuilderView;
  drafting: Drafting;
  check: Check;
  title: string;
  onShow(remark: Remark): void;
}

export function PublishForm({ view, drafting, check, title, onShow }: PublishFormProps) {
  const { synced, saving, files, refresh } = drafting;
  const { send, error, button } = useApi({ refresh: false });
  const meant = view.homes.find(({ folder }) => folder === saving.value[HOME]);
  const [chosen, setChosen] = useState(meant?.folder ?? '');
  const [done, setDone] = useState<string>();

  async function publish({ newTest }: Record<string, string>) {
    if (!check.hasPassed) return;
    const body = { revision: synced.revision, to: view.home ? undefined : newTest ? { newTest } : { home: chosen } };
    let reply: Publication | undefined;
    // The check is over, unless the server has been started again since, or is another one.
    do reply = await send<Publication>('POST', labRoute(view, 'publish'), body);
    while (reply && 'progress' in reply);
    if (reply && 'home' in reply) setDone(reply.home);
    else if (reply) check.again();
    await synced.sync();
    refresh();
  }

  if (done !== undefined) return <Published view={view} folder={done} />;
  return (
    <Stack>
      <Outcome check={check} />
      <Findings check={check} drafting={drafting} onShow={onShow} />
      {view.home && <LeftBehind draft={files} published={view.published.files} />}
      <form onSubmit={withFields(publish)}>
        <Stack>
          {!view.home && <Destination view={view} chosen={chosen} title={title} onChoose={setChosen} />}
          <ErrorLine error={error} />
          <Row>
            <Button type="submit" variant="primary" {...button} disabled={!check.hasPassed}>
              Publish
            </Button>
            {view.home && <Muted>Work that is already assigned keeps the version that it was set with.</Muted>}
          </Row>
        </Stack>
      </form>
      {view.home && <FilesDiff mine={files} theirs={view.published.files} name="Published" isOlder />}
    </Stack>
  );
}
