import { forBrowser, page } from '@/app/api/browser.ts';
import { originFor } from '@/lib/classroom/accounts/address.ts';
import { register } from '@/lib/classroom/lti/platforms/registration.ts';

const LAST_STEPS: Record<string, string> = {
  moodle: 'Now press Activate on Warren’s card in Moodle, and set the tool to show in the activity chooser.',
  canvas: 'Now turn the developer key on in Canvas, and add the app to your account by its client id.',
};

export const GET = forBrowser<{ token: string }>('Warren was not registered', async ({ request, params, fields }) => {
  const { name, product } = await register(params.token, fields, originFor(request.headers));
  const text = `Warren knows this LMS as “${name}”. ${LAST_STEPS[product] ?? 'Now turn the tool on in the LMS.'}`;
  return page({ title: 'Warren is registered', text, closeLabel: 'Finish' });
});
