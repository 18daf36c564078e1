import type { Broker } from '../../broker/broker.ts';
import { rabbitmqctl } from '../../broker/ctl/index.ts';
import type { Program, ProgramHost } from '../../sandbox/program.ts';
import type { SourceFiles } from '../../sandbox/source.ts';

/** A failure's output starts with what the command was about to do, and its reason is spread over lines. */
const reasonIn = (output: string) => output.replace(/^[\s\S]*?^Error:\s*/m, '').replace(/\n{2,}/g, ': ');

/** A file of `rabbitmqctl` lines, played as a shell would: comments and continued lines work, and the first failure ends it. */
export class ControlScript implements Program {
  readonly file: string | null;
  private readonly text: string;

  constructor(
    private readonly broker: Broker,
    script: { lines: string } | { file: string },
    answer: SourceFiles,
    /** Where `export_definitions` writes and `import_definitions` reads. */
    private readonly folder: Map<string, string>,
  ) {
    this.file = 'file' in script ? script.file : null;
    this.text = 'file' in script ? (answer[script.file] ?? '') : script.lines;
  }

  start(host: ProgramHost): void {
    let line = 1;
    for (const command of this.text.split(/(?<!\\\r?)\n/)) {
      const words = command.replace(/\\\r?\n/g, ' ').trim();
      if (words !== '' && !words.startsWith('#')) {
        const { ok, output } = rabbitmqctl(this.broker, words, this.folder);
        const frames = this.file === null ? [] : [{ file: this.file, line }];
        if (!ok) {
          host.exit(1, { name: 'Error', message: reasonIn(output), frames });
          return;
        }
        if (output !== '') host.write('stdout', output.replace(/\n?$/, '\n'));
      }
      line += command.split('\n').length;
    }
    host.exit(0);
  }

  release(): void {}
}
