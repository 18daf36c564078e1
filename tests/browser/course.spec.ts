import { test } from '@playwright/test';
import { takeCourse } from '../support/take-course.ts';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

// tests/every-lab solves them all, and the content check grades every solution.
test('a student solves labs from all over the course, and completes it', { tag: '@thorough' }, ({ page }) =>
  takeCourse(page, { every: 8 }),
);
