import { randomInt } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import { importLab, loadLab } from '../content/labs/load-lab.ts';
import { writeSavedRun } from '../grader/saved-run.ts';
import { Refusal } from '../words/refusal.ts';
import { type Command, parseOptions, seedFrom, splitAtDashes, text, userPath, wholeNumber } from './command.ts';
import { ENCODING_HELP } from './encoding.ts';
import { scratchFolder } from './files.ts';
import { briefOf } from './lab/brief.ts';
import { findLabDir, roleIn } from './lab/find.ts';
import { initProject } from './lab/init.ts';
import { playOwnProgram } from './lab/play.ts';
import { RELEASE_LIST, releaseFrom } from './release-option.ts';
import { describeGrade } from './report-text.ts';

const help = `Usage: warren lab LAB [OPTIONS] -- COMMAND...
       warren lab LAB --init go|java|spring|python

Plays a lab's story against your own program, in any language, and judges its
goals. This is practice: nothing is recorded. LAB is a lab's id or its folder.

The command is run in this folder whenever the story starts your program. The
broker is at AMQP_URL and SPRING_RABBITMQ_ADDRESSES, and input is in input.json.

  --init LANGUAGE   write a project in this folder, with the lab's starter if it has one
  --program NAME    which program is yours, if there are several; the lab plays the rest
  --save FILE       keep the run, to open it on the lab's page
  --release R       in place of the lab's own: ${RELEASE_LIST}
  --seed N          what the lab's data follows from (default: a new one each time)
  --quiet SECONDS   the silence after which your program counts as idle (default 6)
  --start SECONDS   how long it may take to connect (default 180)
  ${ENCODING_HELP}

Exits 0 only when every goal is met.`;

const OPTIONS = {
  init: text,
  program: text,
  save: text,
  release: text,
  seed: text,
  encoding: text,
  quiet: text,
  start: text,
};

export const command: Command = {
  help,
  async run(args) {
    const [options, own] = splitAtDashes(args);
    const { values, positionals } = parseOptions(options, OPTIONS);
    const [name, ...extra] = positionals;
    if (!name || extra.length > 0) throw new Refusal('name one lab, and put your command after --');
    if (Boolean(values.init) === own.length > 0)
      throw new Refusal('give either --init LANGUAGE, or a command after --');
    const seed = values.seed === undefined ? randomInt(2 ** 31) : seedFrom(values.seed);
    const release = values.release === undefined ? undefined : releaseFrom(values.release);
    const patience = {
      quietMs: 1000 * wholeNumber('--quiet', values.quiet ?? '6', 1, 600),
      startMs: 1000 * wholeNumber('--start', values.start ?? '180', 1, 3600),
    };

    const [labDir, dir] = [findLabDir(name), userPath('.')];
    const loaded = await loadLab(labDir, scratchFolder());
    const module = await importLab(loaded);
    const role = roleIn(loaded.outline, values.program);
    if (values.init) {
      const invocation = `warren lab ${/\s/.test(name) ? `"${name}"` : name}${values.program ? ` --program ${role}` : ''}`;
      console.log(await initProject(dir, { language: values.init, invocation, role, labDir, loaded, lab: module.lab }));
      return 0;
    }
    console.log(`${briefOf(loaded.outline)}\n\nYour command plays \`${role}\`.\n`);
    const onOutput = (output: string) => process.stderr.write(output);
    const report = await playOwnProgram(loaded, module, {
      role,
      command: own,
      dir,
      seed,
      release,
      patience,
      onOutput,
      encoding: values.encoding,
    });
    console.log(['', describeGrade(report)].join('\n'));
    if (values.save) {
      await writeFile(userPath(values.save), writeSavedRun(module.lab.id, report)).catch((error) => {
        throw new Refusal(`the run could not be saved: ${error.message}`);
      });
    }
    console.log(
      `To watch it, ${values.save ? 'open' : 'add --save run.json, and open'} the file under “Your own machine” on the lab’s page.`,
    );
    return report.passed ? 0 : 1;
  },
};
