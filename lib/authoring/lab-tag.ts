/** What a lesson writes to show a lab. */
export const labTag = (id: string) => `<Lab id="${id}" />`;
