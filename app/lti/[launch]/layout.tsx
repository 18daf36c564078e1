export { StepFrame as default } from '@/lib/ui/site/lms/step-frame.tsx';
