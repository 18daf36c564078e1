/** Under /api, as `useApi` takes it. */
export const launchPath = (launch: string, action: string) => `lti/launches/${launch}/${action}`;

export const enterPath = (launch: string) => `/api/${launchPath(launch, 'enter')}`;

export const lmsPath = (classId: string, rest = '') => `classes/${classId}/lms${rest}`;
