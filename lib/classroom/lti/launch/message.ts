// What a launch's token says, in the form in which it is kept until the person is in.
import { z } from 'zod';
import { isSafeAddress } from '../../../hosts/node/addresses.ts';
import { Refusal } from '../../../words/refusal.ts';
import { NAME_FIELDS, namesIn, optionalText } from '../../accounts/claims.ts';
import { CLAIM, GRADES_CLAIM, LINKING_CLAIM, ROSTER_CLAIM, SCOPES } from '../names.ts';
import { isReference, LINK_PARAMETER } from '../references.ts';
import { identifier, link } from '../services/formats.ts';
import { personSchema, roleIn } from '../services/people.ts';

const text = z.string().nullable();

export const messageSchema = z.object({
  person: personSchema,
  deployment: z.string(),
  contextId: z.string(),
  title: z.string(),
  family: text,
  /** What the link stands for, and its column. */
  reference: text,
  columnUrl: text,
  services: z.object({ rosterUrl: text, columnsUrl: text, scopes: z.string() }),
  /** Set when the LMS asks for links to place. */
  linking: z
    .object({ returnUrl: z.string(), takesMany: z.boolean(), takesColumns: z.boolean(), data: z.unknown().optional() })
    .nullable(),
});

export type Message = z.infer<typeof messageSchema>;

/** Older LMSs send these as text. */
const flag = z.union([z.boolean(), z.stringbool()]).optional();
const optionalLink = link.nullish().catch(null);
/** PHP writes an empty object as a list. */
const optionalPart = <Shape extends z.ZodRawShape>(shape: Shape) => z.object(shape).nullish().catch(null);

const claimsSchema = z.object({
  sub: identifier,
  ...NAME_FIELDS,
  version: z.literal('1.3.0'),
  message_type: z.enum(['LtiResourceLinkRequest', 'LtiDeepLinkingRequest']),
  deployment_id: identifier,
  roles: z.array(z.string()),
  context: z.object({ id: identifier, title: optionalText, label: optionalText }),
  tool_platform: optionalPart({ product_family_code: optionalText }),
  custom: optionalPart({ [LINK_PARAMETER]: optionalText }),
  lis: optionalPart({ person_sourcedid: optionalText }),
  ext: optionalPart({ user_username: optionalText }),
  grades: optionalPart({ scope: z.array(z.string()), lineitems: optionalLink, lineitem: optionalLink }),
  roster: optionalPart({ context_memberships_url: link }),
});

const linkingSchema = z.object({
  deep_linking_settings: z.object({
    deep_link_return_url: link.refine(isSafeAddress),
    accept_types: z.array(z.string()).refine((types) => types.includes('ltiResourceLink')),
    accept_multiple: flag,
    accept_lineitem: flag,
    data: z.unknown().optional(),
  }),
});

const ADVICE: Record<string, string> = {
  sub: 'The launch does not say who you are. Sign in to the LMS first.',
  context: 'The launch names no course. Warren must be opened from inside a course.',
  version: 'The launch is not LTI 1.3. Set the tool’s LTI version to 1.3 in the LMS.',
  message_type: 'Warren takes only resource link and deep linking launches. Check the tool’s placements in the LMS.',
};

function read<Value>(schema: z.ZodType<Value>, claims: unknown): Value {
  const { data, error } = schema.safeParse(claims);
  if (!error) return data;
  const path = error.issues[0]?.path ?? [];
  const general = `The launch’s claim “${path.join('.')}” is missing, or has a value that Warren cannot use.`;
  throw new Refusal(400, ADVICE[String(path[0])] ?? general);
}

function linkingIn(payload: Record<string, unknown>): Message['linking'] {
  const claims = { deep_linking_settings: payload[`${LINKING_CLAIM}deep_linking_settings`] };
  const settings = read(linkingSchema, claims).deep_linking_settings;
  const { deep_link_return_url: returnUrl, accept_multiple = false, accept_lineitem = true, data } = settings;
  return { returnUrl, takesMany: accept_multiple, takesColumns: accept_lineitem, data };
}

/** The payload's signature must have been checked. */
export function messageIn(payload: Record<string, unknown>): Message {
  const short = Object.entries(payload).map(([name, value]) => [name.replace(CLAIM, ''), value]);
  const claims = read(claimsSchema, {
    ...Object.fromEntries(short),
    grades: payload[GRADES_CLAIM],
    roster: payload[ROSTER_CLAIM],
  });
  const { context, grades } = claims;
  const reference = claims.custom?.[LINK_PARAMETER] ?? null;
  return {
    person: {
      subject: claims.sub,
      role: roleIn(claims.roles),
      ...namesIn(claims),
      login: claims.ext?.user_username ?? null,
      externalId: claims.lis?.person_sourcedid ?? null,
    },
    deployment: claims.deployment_id,
    contextId: context.id,
    title: context.title ?? context.label ?? 'Untitled course',
    family: claims.tool_platform?.product_family_code ?? null,
    reference: isReference(reference) ? reference : null,
    columnUrl: grades?.lineitem ?? null,
    services: {
      rosterUrl: claims.roster?.context_memberships_url ?? null,
      columnsUrl: grades?.lineitems ?? null,
      scopes: Object.values(SCOPES)
        .filter((scope) => grades?.scope.includes(scope))
        .join(' '),
    },
    linking: claims.message_type === 'LtiDeepLinkingRequest' ? linkingIn(payload) : null,
  };
}
