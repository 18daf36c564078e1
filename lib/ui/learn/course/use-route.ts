import { useRemembered } from '../../kit/use-preference.ts';
import type { CourseView } from './course-view.ts';

/** The route that this browser follows in each course. There is none for the whole course. */
export function useRoutes() {
  // `course/route`, one a line.
  const [stored, store] = useRemembered('routes');
  const chosen = stored?.split('\n') ?? [];
  return {
    routeIn: (course: CourseView) => course.routes.find(({ id }) => chosen.includes(`${course.id}/${id}`)),
    choose(course: CourseView, route?: string) {
      const others = chosen.filter((line) => line && !line.startsWith(`${course.id}/`));
      store((route ? [...others, `${course.id}/${route}`] : others).join('\n'));
    },
  };
}

export const useRoute = (course: CourseView) => useRoutes().routeIn(course);
