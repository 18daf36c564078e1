import type { Broker } from '../../broker/broker.ts';
import { rabbitmqctl } from '../../broker/ctl/index.ts';
import { MAX_ERROR_CHARACTERS, type Program, type ProgramHost } from '../../sandbox/program.ts';
import type { SourceFiles } from '../../sandbox/source.ts';
import { shellCommands } from './shell-commands.ts';

/** A failure's output starts with what the command was about to do, and its reason is spread over lines. */
function reasonIn(output: string): string {
  const heading = /^Error:\s*/m.exec(output);
  const reason = heading ? output.slice(heading.index + heading[0].length) : output;
  return reason.replace(/\n{2,}/g, ': ').slice(0, MAX_ERROR_CHARACTERS);
}

/** A file of `rabbitmqctl` commands. The first failure ends it. */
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
    for (const { line, text } of shellCommands(this.text)) {
      const { ok, output } = rabbitmqctl(this.broker, text, this.folder);
      if (!ok) {
        const frames = this.file === null ? [] : [{ file: this.file, line }];
        host.exit(1, { name: 'Error', message: reasonIn(output), frames });
        return;
      }
      if (output !== '') host.write('stdout', output.replace(/\n?$/, '\n'));
      if (host.hasEnded) return;
    }
    host.exit(0);
  }

  release(): void {}
}
