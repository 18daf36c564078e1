export { AccessibilityPage as default } from '@/lib/ui/site/notices/accessibility-page.tsx';

export const metadata = { title: 'Accessibility' };
