export interface WithQuery {
  searchParams: Promise<Record<string, string | string[] | undefined>>;
}
