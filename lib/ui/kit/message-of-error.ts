export const messageOfError = (error: unknown) => (error instanceof Error ? error.message : String(error));
