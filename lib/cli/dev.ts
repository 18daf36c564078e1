import { join } from 'node:path';
import { DevBoard, devMode } from '../authoring/dev/state.ts';
import { Watcher } from '../authoring/dev/watcher.ts';
import { asLine, nearPath, type Remark } from '../authoring/remark.ts';
import { refreshEditorSupport } from '../authoring/scaffold/editor-support.ts';
import { folderAbove, scopeOf } from '../authoring/scope.ts';
import { courseDirsIn } from '../content/catalog.ts';
import { installed } from '../hosts/node/installation.ts';
import { dataDir, labCacheDir } from '../hosts/node/settings.ts';
import { WITHOUT_SSO } from '../hosts/node/sso-settings.ts';
import { GraderPool } from '../hosts/pool/grader-pool.ts';
import { Refusal } from '../words/refusal.ts';
import { type Command, parseOptions, userPath } from './command.ts';
import { command as start } from './start.ts';

const help = `Usage: warren dev [DIR] [--port N]

Serves a course to its author, on this machine only. A saved change shows at once,
and what \`warren check\` finds is shown on the page and here. Under each lab is a
link to watch its solution and attempts play.

DIR is a course, a folder in one, or a folder of courses. Without it, the course
that you are in is served, or else the shipped one. Accounts and progress are kept
apart from those of \`warren start\`.

  --port N   the port to listen on (the setting PORT, or else 3000)`;

const SEEDS = [1, 2, 3];

const coursesAround = (dir: string) => (courseDirsIn(dir).length > 0 ? dir : folderAbove(dir, 'course.yaml'));

function folderFrom([typed, extra]: string[]): string {
  if (extra !== undefined) throw new Refusal('name one folder at most');
  if (typed === undefined) return coursesAround(userPath('.')) ?? installed('content');
  const dir = coursesAround(scopeOf(userPath(typed)).dir);
  if (dir) return dir;
  throw new Refusal(`${userPath(typed)} holds no course. Make one with \`warren new course\`.`);
}

/** Prints the remarks when they are not those that it printed last. */
function printer(): (remarks: Remark[]) => void {
  let printed = '';
  return (remarks) => {
    const text = remarks.map((remark) => asLine(remark, remark.severity, remark.message)).join('\n') || 'No problems.';
    if (text !== printed) console.log(`\n${text}`);
    printed = text;
  };
}

export const command: Command = {
  help,
  async run(args) {
    const { values, positionals } = parseOptions(args, { port: { type: 'string' } });
    const dir = folderFrom(positionals);
    const settings = { WARREN_CONTENT: dir, WARREN_DATA: join(dataDir(), 'dev'), WARREN_URL: '', DATABASE_URL: '' };
    Object.assign(process.env, settings, WITHOUT_SSO);
    for (const course of courseDirsIn(dir)) refreshEditorSupport(course);

    const board = new DevBoard();
    devMode().board = board;
    const context = { pool: new GraderPool({ size: 1 }), cacheDir: labCacheDir(), seeds: SEEDS };
    const watcher = new Watcher(dir, context, board, printer());
    console.log(`Watching ${nearPath(dir)}`);
    try {
      return await start.run(values.port === undefined ? [] : ['--port', values.port]);
    } finally {
      watcher.stop();
      context.pool.close();
    }
  },
};
