// Runs once the site is up, before any browser test. It follows the link that the server printed.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type FullConfig, request } from '@playwright/test';
import { ADMINISTRATOR, follow } from './school.ts';

export default async function setUp({ webServer, projects }: FullConfig) {
  const printed = () => readFileSync(join(webServer.env.TEST_DATA, 'printed.txt'), 'utf8');
  await expect(printed).toPass({ timeout: 60_000 });
  const context = await request.newContext({ baseURL: projects[0].use.baseURL });
  await follow(context, /http\S+\/invitation\/\w+/.exec(printed())[0], ADMINISTRATOR);
  await context.dispose();
}
