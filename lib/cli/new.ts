import { basename } from 'node:path';
import { labTag } from '../authoring/lab-tag.ts';
import { nearPath } from '../authoring/remark.ts';
import { copyCourse, newCourse, newLab, newLesson, newQuiz } from '../authoring/scaffold/scaffold.ts';
import { listCourses } from '../content/catalog.ts';
import { Refusal } from '../words/refusal.ts';
import { type Command, parseOptions, text, userPath, wholeNumber } from './command.ts';

const help = `Usage: warren new course|lesson|lab|quiz PATH [--title TEXT] [--id ID]

Makes something that already passes \`warren check\`. Nothing is overwritten.

  course PATH                 a course with a lesson, a quiz and a lab
  course PATH --from rabbitmq your own copy of a course, which upgrades never touch
  lesson COURSE/NAME          a lesson, at the end of the last module or of --module N
  lab LESSON/labs/NAME        a sample lab, which no page shows until you add it to the lesson
  quiz LESSON                 that lesson's quiz
  quiz COURSE/assessments/NAME  a test that only staff and attempts can see

The id and the title follow from the last part of PATH, unless given.`;

const KINDS = ['course', 'lesson', 'lab', 'quiz'];
const KINDS_OF_OPTION = { from: ['course'], module: ['lesson'], id: ['course', 'lesson', 'lab'] };
const MAX_MODULES = 1000;

function originalOf(id: string): string {
  const courses = listCourses();
  const original = courses.find((course) => course.id === id);
  if (original) return original.dir;
  throw new Refusal(`there is no course "${id}". The courses are ${courses.map((course) => course.id).join(', ')}.`);
}

function make(args: string[]): { kind: string; made: string } {
  const { values, positionals } = parseOptions(args, { title: text, id: text, from: text, module: text });
  const [kind = '', typed, extra] = positionals;
  if (!KINDS.includes(kind) || !typed) throw new Refusal(`say what to make (${KINDS.join(', ')}), and then where`);
  if (extra) throw new Refusal(`takes one path, and "${extra}" is a second. Put quotes around a path with spaces.`);
  for (const [option, kinds] of Object.entries(KINDS_OF_OPTION)) {
    if (option in values && !kinds.includes(kind)) throw new Refusal(`--${option} is not for a ${kind}`);
  }
  const [path, names] = [userPath(typed), { id: values.id, title: values.title }];
  if (kind === 'lab') return { kind, made: newLab(path, names) };
  if (kind === 'quiz') return { kind, made: newQuiz(path, names) };
  if (kind === 'lesson') {
    const index = values.module === undefined ? undefined : wholeNumber('--module', values.module, 1, MAX_MODULES) - 1;
    return { kind, made: newLesson(path, names, index) };
  }
  const { from } = values;
  return { kind, made: from === undefined ? newCourse(path, names) : copyCourse(originalOf(from), path, names) };
}

export const command: Command = {
  help,
  async run(args) {
    try {
      const { kind, made } = make(args);
      const near = nearPath(made);
      const path = /^[\w./\\:-]+$/.test(near) ? near : `"${near}"`;
      console.log(`Made the ${kind} ${path}`);
      if (kind === 'course')
        console.log(`See it with \`warren dev ${path}\`, and prove it with \`warren check ${path}\`.`);
      if (kind === 'lab') {
        const id = basename(made);
        console.log(`Write it in lab.yaml, and watch it at /dev/COURSE/${id} under \`warren dev\`.`);
        console.log(`No page shows it until a lesson has ${labTag(id)}, or a quiz has a lab question for it.`);
      }
      return 0;
    } catch (error) {
      const { code, syscall, path } = error as NodeJS.ErrnoException;
      throw syscall ? new Refusal(`cannot write ${path} (${code})`) : error;
    }
  },
};
