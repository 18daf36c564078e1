// A person as an LMS describes them, in a launch or through LTI's Names and Role Provisioning Services.

import { z } from 'zod';
import { NAME_FIELDS, namesIn, optionalText } from '../../accounts/claims.ts';
import type { Platform } from '../platforms/fields.ts';
import { identifier } from './formats.ts';
import { extended, readList } from './service.ts';

const IN_COURSE =
  /^(?:http:\/\/purl\.imsglobal\.org\/vocab\/lis\/v2\/membership[#/]|urn:lti:role:ims\/lis\/)?([A-Za-z#/]+)$/;
const PAGE_SIZE = '500';

export const personSchema = z.object({
  subject: z.string(),
  /** Null for those with no place in a class, such as observers. */
  role: z.enum(['instructor', 'assistant', 'student']).nullable(),
  /** Null when the LMS keeps it private. */
  name: z.string().nullable(),
  email: z.string().nullable(),
  login: z.string().nullable(),
  externalId: z.string().nullable(),
});

export type Person = z.infer<typeof personSchema>;

/** Only roles in the course count. Canvas also sends those at the institution, where a student may be an instructor. */
export function roleIn(roles: string[]): Person['role'] {
  const held = roles.flatMap((role) => IN_COURSE.exec(role.trim())?.[1]?.replace('/', '#') ?? []);
  const has = (pattern: RegExp) => held.some((role) => pattern.test(role));
  if (has(/^(Instructor#)?(TeachingAssistant|Grader)/)) return 'assistant';
  if (has(/^(Instructor|Administrator)(#|$)/)) return 'instructor';
  return has(/^(Learner|Student)(#|$)/) ? 'student' : null;
}

export const nameOf = ({ name, email, login, subject }: Person) =>
  name ?? email ?? login ?? `Person ${[...subject].slice(0, 8).join('')}`;

const memberSchema = z.object({
  user_id: identifier,
  status: optionalText,
  roles: z.array(z.string()),
  lis_person_sourcedid: optionalText,
  ext_user_username: optionalText,
  ...NAME_FIELDS,
});

/** Those who are active in the course, each once. */
export async function readPeople(platform: Platform, rosterUrl: string): Promise<Person[]> {
  const url = extended(rosterUrl, '', { limit: PAGE_SIZE });
  const members = await readList(
    platform,
    { scope: 'roster', url, type: 'application/vnd.ims.lti-nrps.v2.membershipcontainer+json' },
    z.object({ members: z.array(memberSchema) }).transform((page) => page.members),
  );
  const active = members.filter(({ status }) => (status ?? 'Active') === 'Active');
  return [...new Map(active.map((member) => [member.user_id, member])).values()].map((member) => ({
    subject: member.user_id,
    role: roleIn(member.roles),
    ...namesIn(member),
    login: member.ext_user_username,
    externalId: member.lis_person_sourcedid,
  }));
}
