// Usage: npm run build && npx tsx scripts/bench/gradebook.ts [RUNS]. Times the gradebook's pages, exports and a
// regrade over HTTP, for 300 and 3,000 students by 30 assignments. Exits 1 if the gradebook opens slower than its
// budget, or if anything grows much faster than the class.
import { staffJobs } from './staff-jobs.ts';
import { OPENS_WITHIN_MS, timed, withLargeClasses } from './staff-pages.ts';

/** For ten times the students, with room for noise. */
const MOST_GROWTH = 13;

await withLargeClasses(
  () => {},
  async (server, origin, [small, large]) => {
    const largeJobs = new Map(Object.entries(staffJobs(origin, large)));
    const isSlow = (ms: number, { size }: typeof small) => ms > (OPENS_WITHIN_MS[size] ?? 0);
    console.log(`${'Milliseconds'.padEnd(20)}     300   3,000  growth`);
    for (const [name, job] of Object.entries(staffJobs(origin, small))) {
      const [{ ms: few }, { ms: many }] = [await timed(server, job), await timed(server, largeJobs.get(name) ?? job)];
      const isOver =
        (name.startsWith('Open') && (isSlow(few, small) || isSlow(many, large))) || many / few > MOST_GROWTH;
      const cells = [few, many, `${(many / few).toFixed(1)}×`].map((cell) => String(cell).padStart(8));
      console.log(`${name.padEnd(20)}${cells.join('')}${isOver ? '  OVER BUDGET' : ''}`);
      if (isOver) process.exitCode = 1;
    }
  },
);
