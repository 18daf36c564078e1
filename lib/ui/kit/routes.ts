// Calls to the API whose types come from the route's own handler and schema.
import { type Call, callApi } from './api.ts';

/** By `METHOD path`. `app/api/route-types.ts` fills it in, since imports never point up to `app`. */
// biome-ignore lint/suspicious/noEmptyInterface: only an interface can be added to
export interface Routes {}

export type ReplyOf<Name extends keyof Routes> = Routes[Name]['reply'];
export type BodyOf<Name extends keyof Routes> = Routes[Name]['body'];

type ParamsIn<Path> = Path extends `${string}[${infer Param}]${infer Rest}` ? Param | ParamsIn<Rest> : never;

export interface RouteCall<Name extends keyof Routes> extends Omit<Call, 'method' | 'body'> {
  body?: BodyOf<Name>;
  query?: Record<string, string>;
}

export function callRoute<Name extends keyof Routes>(
  name: Name,
  params: Record<ParamsIn<Name>, string>,
  { query, ...call }: RouteCall<Name> = {},
): Promise<ReplyOf<Name>> {
  const [method, pattern = ''] = name.split(' ');
  const path = pattern.replace(/\[(\w+)\]/g, (_, param: ParamsIn<Name>) => encodeURIComponent(params[param]));
  return callApi(query ? `${path}?${new URLSearchParams(query)}` : path, { ...call, method: method as Call['method'] });
}
