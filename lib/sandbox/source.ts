/** A program and the files beside it, by relative path with forward slashes. */
export type SourceFiles = Record<string, string>;
