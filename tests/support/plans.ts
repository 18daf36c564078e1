// Requests of the planner.
const week = (day) => ({ opens: { day, time: '09:00' }, due: { day: 6, time: '23:59' } });

/** All of the syllabus, unless `changes` say otherwise. */
export const planRequest = ({ version, modules, exams }, changes = {}) => ({
  ...{ version, modules: [...modules.keys()], exams: exams.map(({ id }) => id) },
  ...{ firstDay: '2031-03-03', weeks: 5, freeWeeks: [], lessons: week(0), tests: week(4), hasTests: true },
  categories: { lesson: null, test: null, exam: null },
  ...changes,
});
