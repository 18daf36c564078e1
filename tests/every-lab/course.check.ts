import { test } from '@playwright/test';
import { takeCourse } from '../support/take-course.ts';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

test('a student solves every lab on its page, and completes the course', ({ page }) => takeCourse(page, { every: 1 }));
