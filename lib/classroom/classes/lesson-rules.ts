// Lessons that a class hides or dates. This paces its students; it keeps no secret, as guests can read any lesson.
import { z } from 'zod';
import { findCourse } from '../../content/catalog.ts';
import type { Course } from '../../content/course.ts';
import { database } from '../../db/database.ts';
import type { Viewer } from '../records.ts';
import { found } from '../refusal.ts';
import type { StaffAccess } from './access.ts';
import { audit } from './audit.ts';
import { lockClass } from './classes.ts';
import { instant } from './fields.ts';
import { formatInstant } from './format-instant.ts';

export interface LessonRule {
  lesson: string;
  hidden: boolean;
  opensAt: Date | null;
}

export const lessonRulesSchema = z.object({
  rules: z
    .array(
      z.object({ lesson: z.string(), hidden: z.boolean().default(false), opensAt: instant.nullable().default(null) }),
    )
    .max(1000),
});

export async function lessonRulesOf(staff: StaffAccess): Promise<LessonRule[]> {
  const select = { lesson: true, hidden: true, opensAt: true };
  return (await database()).lessonRule.findMany({ where: { classId: staff.class.id }, select });
}

/** Lessons that are not named stay as they are. */
export async function setLessonRules(staff: StaffAccess, rules: LessonRule[]): Promise<void> {
  const { id: classId, course, timeZone } = staff.class;
  const { lessons } = found(findCourse(course), 'course');
  const wanted = new Map(rules.map((rule) => [rule.lesson, rule]));
  const stateOf = (rule?: LessonRule) =>
    rule?.hidden ? 'hidden' : rule?.opensAt ? `opening on ${formatInstant(rule.opensAt, timeZone)}` : 'open';
  await (await database()).$transaction(async (tx) => {
    await lockClass(tx, classId);
    const where = { classId, lesson: { in: [...wanted.keys()] } };
    const before = await tx.lessonRule.findMany({ where });
    const changes = [...wanted.values()].flatMap((rule) => {
      const { title } = found(
        lessons.find(({ id }) => id === rule.lesson),
        'lesson',
      );
      const [from, to] = [stateOf(before.find(({ lesson }) => lesson === rule.lesson)), stateOf(rule)];
      return from === to
        ? []
        : [{ action: 'lesson.rule', summary: `Changed the lesson “${title}” from ${from} to ${to}.` }];
    });
    await tx.lessonRule.deleteMany({ where });
    const kept = [...wanted.values()].filter(({ hidden, opensAt }) => hidden || opensAt);
    await tx.lessonRule.createMany({ data: kept.map((rule) => ({ ...rule, classId })) });
    await audit(tx, staff, changes);
  });
}

export interface ClosedLesson {
  /** Null while it is hidden. */
  opensAt: Date | null;
  timeZone: string;
}

/** By `course/lesson`. Someone in two classes of a course sees what either shows, and its staff see everything. */
export async function closedLessons(viewer: Viewer | null, now = new Date()): Promise<Map<string, ClosedLesson>> {
  const closed = new Map<string, ClosedLesson>();
  if (!viewer) return closed;
  const userId = viewer.id;
  const classes = await (await database()).class.findMany({
    where: {
      archivedAt: null,
      OR: [{ seats: { some: { userId, removedAt: null } } }, { staff: { some: { userId } } }],
    },
    include: {
      lessonRules: { where: { OR: [{ hidden: true }, { opensAt: { gt: now } }] } },
      staff: { where: { userId } },
    },
  });
  for (const { course, timeZone, lessonRules } of classes) {
    const ofCourse = classes.filter((each) => each.course === course);
    for (const { lesson, hidden, opensAt } of lessonRules) {
      const isShown = ofCourse.some(
        (each) => each.staff.length > 0 || !each.lessonRules.some((rule) => rule.lesson === lesson),
      );
      const [key, opens] = [`${course}/${lesson}`, hidden ? null : opensAt];
      const known = closed.get(key)?.opensAt;
      if (!isShown && (!known || (opens && opens < known))) closed.set(key, { opensAt: opens, timeZone });
    }
  }
  return closed;
}

export function withoutClosed(course: Course, closed: Map<string, ClosedLesson>): Course {
  const isOpen = ({ id }: { id: string }) => !closed.has(`${course.id}/${id}`);
  const modules = course.modules
    .filter(({ lessons }) => lessons.length === 0 || lessons.some(isOpen))
    .map((module) => ({ ...module, lessons: module.lessons.filter(isOpen) }));
  return { ...course, modules, lessons: course.lessons.filter(isOpen) };
}
