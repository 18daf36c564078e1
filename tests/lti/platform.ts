// A small LMS on loopback, with the quirks of the real ones. It can fail, hang and throttle.
import { generateKeyPairSync, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { createLocalJWKSet, jwtVerify, SignJWT } from 'jose';
import { Gradebook } from './gradebook.ts';

export const LTI = 'https://purl.imsglobal.org/spec/lti/claim/';
export const LINKING = 'https://purl.imsglobal.org/spec/lti-dl/claim/';
const AGS = 'https://purl.imsglobal.org/spec/lti-ags/';
const ROSTER_SCOPE = 'https://purl.imsglobal.org/spec/lti-nrps/scope/contextmembership.readonly';
const MEMBERSHIP = 'http://purl.imsglobal.org/vocab/lis/v2/membership';
const PAGE = 100;

export const newKey = () => ({ ...generateKeyPairSync('rsa', { modulusLength: 2048 }), kid: randomUUID() });
const USUAL_KEY = newKey();

export interface User {
  id: string;
  role: 'teacher' | 'assistant' | 'student' | 'observer';
  name?: string;
  email?: string;
  login?: string;
  idNumber?: string;
  isSuspended?: boolean;
}

/** `lost` does what was asked and then fails. `hang` answers never, and does it on `release`. */
export type Fault = 'hang' | 'lost' | { status: number; body?: string; headers?: Record<string, string> };

const hidden = (fields) =>
  Object.entries(fields).map(([name, value]) => `<input type="hidden" name="${name}" value="${value}">`);

const selfPosting = (action, fields) =>
  `<form method="post" action="${action}">${hidden(fields).join('')}</form><script>document.forms[0].submit()</script>`;

export class Platform {
  clientId = randomUUID();
  deployment = '1';
  origin = '';
  key = USUAL_KEY;
  /** The origin of the tool, and how to get its public keys. */
  tool = { origin: 'http://localhost', keys: async () => (await fetch(`${this.tool.origin}/api/lti/jwks`)).json() };
  registration;
  courses = new Map<string, { title: string; users: User[]; links: Record<string, unknown>[]; book: Gradebook }>();
  /** Every request, as `POST scores`. */
  log: string[] = [];
  fault: (kind: string, body?) => Fault | undefined | false = () => undefined;
  tokens = new Map<string, string>();
  hung: (() => void)[] = [];
  private hints = new Map<string, { course: string; link?: number; isPlacing?: boolean }>();
  private server = createServer(async (request, response) => {
    const url = new URL(request.url, this.origin);
    const [, area, course, column, last] = url.pathname.split('/');
    const kind = `${request.method} ${last ?? (column ? 'column' : area)}`;
    const body = await text(request);
    const answer = () => this.answer({ area, course, column, kind, url, body, headers: request.headers });
    const fault = this.fault(kind, body);
    this.log.push(kind);
    if (fault === 'hang') return void this.hung.push(answer);
    if (fault === 'lost') await answer();
    const reply =
      fault === 'lost'
        ? { status: 502 }
        : fault || (await answer().catch((error) => ({ status: 400, body: error.message })));
    const isPage = typeof reply.body === 'string';
    response.writeHead(reply.status ?? 200, {
      'Content-Type': isPage ? 'text/html' : 'application/json',
      ...reply.headers,
    });
    response.end(isPage ? reply.body : JSON.stringify(reply.body));
  });

  readonly product: 'moodle' | 'canvas' | 'blackboard';

  constructor(product: Platform['product']) {
    this.product = product;
  }

  async start() {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    this.origin = `http://127.0.0.1:${(this.server.address() as { port: number }).port}`;
    return this;
  }

  stop() {
    this.server.close();
    this.server.closeAllConnections();
  }

  /** As the administrator would type them. */
  get settings() {
    const { origin, product, clientId, deployment: deployments } = this;
    const addresses = { authorizationUrl: `${origin}/auth`, tokenUrl: `${origin}/token`, keysUrl: `${origin}/keys` };
    return { name: 'Campus', product, issuer: origin, clientId, deployments, ...addresses };
  }

  addCourse(users: User[], id = String(this.courses.size + 2)) {
    const course = {
      id,
      title: `Messaging ${id}`,
      users,
      links: [],
      book: new Gradebook(this.product, `${this.origin}/columns/${id}`, users),
    };
    this.courses.set(id, course);
    return course;
  }

  /** What the LMS posts to the tool's login address. */
  login(user: User, visit: { course: string; link?: number; isPlacing?: boolean }) {
    const hint = randomUUID();
    this.hints.set(hint, visit);
    const deployment = this.product === 'canvas' ? 'deployment_id' : 'lti_deployment_id';
    return {
      iss: this.origin,
      client_id: this.clientId,
      login_hint: user.id,
      lti_message_hint: hint,
      [deployment]: this.deployment,
    };
  }

  /** What it posts to the launch address. `change` is merged into the claims. */
  async authorize(query: URLSearchParams, change = {}, key = this.key) {
    const visit = this.hints.get(query.get('lti_message_hint'));
    if (!this.hints.delete(query.get('lti_message_hint'))) throw new Error('A hint works once.');
    const course = this.courses.get(visit.course);
    const user = course.users.find(({ id }) => id === query.get('login_hint'));
    const link = course.links[visit.link];
    const now = Math.floor(Date.now() / 1000);
    const claims = {
      ...{ iss: this.origin, aud: this.clientId, sub: user.id, nonce: query.get('nonce'), iat: now, exp: now + 60 },
      ...{ name: user.name, email: user.email },
      [`${LTI}version`]: '1.3.0',
      [`${LTI}message_type`]: visit.isPlacing ? 'LtiDeepLinkingRequest' : 'LtiResourceLinkRequest',
      [`${LTI}deployment_id`]: this.deployment,
      [`${LTI}roles`]: this.launchRoles(user, visit.isPlacing),
      [`${LTI}context`]: { id: visit.course, title: course.title },
      [`${LTI}tool_platform`]: { product_family_code: this.product },
      [`${LTI}custom`]: { ...(link?.custom as object), points: 12, unknown: '$ResourceLink.submission.endDateTime' },
      [`${LTI}lis`]: { person_sourcedid: user.idNumber ?? '' },
      [`${LTI}ext`]: { user_username: user.login },
      [`${AGS}claim/endpoint`]: {
        scope: ['lineitem', 'lineitem.readonly', 'result.readonly', 'score'].map((name) => `${AGS}scope/${name}`),
        lineitems: `${course.book.url}?type_id=1`,
        lineitem: link?.column,
      },
      'https://purl.imsglobal.org/spec/lti-nrps/claim/namesroleservice': {
        context_memberships_url: `${this.origin}/roster/${visit.course}`,
      },
      [`${LINKING}deep_linking_settings`]: visit.isPlacing && {
        deep_link_return_url: `${this.origin}/placed/${visit.course}`,
        accept_types: ['ltiResourceLink'],
        accept_multiple: true,
        data: 'opaque',
      },
      ...change,
    };
    const id_token = await new SignJWT(claims).setProtectedHeader({ alg: 'RS256', kid: key.kid }).sign(key.privateKey);
    return { id_token, state: query.get('state') };
  }

  private launchRoles({ role }: User, isPlacing: boolean) {
    if (role === 'assistant' && this.product === 'moodle')
      return [`${MEMBERSHIP}#${isPlacing ? 'Learner' : 'Instructor'}`];
    return {
      teacher: [`${MEMBERSHIP}#Instructor`],
      assistant: [`${MEMBERSHIP}#Instructor`, `${MEMBERSHIP}/Instructor#TeachingAssistant`],
      // They teach another course.
      student: ['http://purl.imsglobal.org/vocab/lis/v2/institution/person#Instructor', `${MEMBERSHIP}#Learner`],
      observer: [`${MEMBERSHIP}#Mentor`],
    }[role];
  }

  private async fromTool(token: string, audience: string) {
    const keys = createLocalJWKSet(await this.tool.keys());
    return (await jwtVerify(token, keys, { issuer: this.clientId, subject: this.clientId, audience })).payload;
  }

  /** Takes the reply to a deep linking request. */
  async place(id: string, token: string) {
    const [claims, course] = [await this.fromTool(token, this.origin), this.courses.get(id)];
    if (claims[`${LINKING}data`] !== 'opaque' || claims[`${LTI}deployment_id`] !== this.deployment)
      throw new Error('Wrong reply.');
    for (const item of claims[`${LINKING}content_items`] as Record<string, unknown>[]) {
      course.links.push({ ...item, column: item.lineItem && course.book.addColumn(item.lineItem).id });
    }
  }

  private roster(users: User[], url: URL) {
    const isMoodle = this.product === 'moodle';
    const members = users
      .filter(({ isSuspended }) => !isMoodle || !isSuspended)
      .map((user) => ({
        ...{ user_id: isMoodle ? Number(user.id) : user.id, name: user.name, email: user.email },
        status: user.isSuspended ? 'Inactive' : 'Active',
        roles: isMoodle ? [user.role === 'teacher' ? 'Instructor' : 'Learner'] : this.launchRoles(user, false),
        lis_person_sourcedid: user.idNumber ?? '',
        ext_user_username: user.login,
      }));
    return paged(members, url, (page) => ({ members: page }));
  }

  private async answer({ area, course: id, column, kind, url, body, headers }): Promise<{ status?; body?; headers? }> {
    const [course, form] = [this.courses.get(id), new URLSearchParams(body)];
    if (area === 'keys')
      return { body: { keys: [{ ...this.key.publicKey.export({ format: 'jwk' }), kid: this.key.kid }] } };
    if (area === 'auth')
      return { body: selfPosting(url.searchParams.get('redirect_uri'), await this.authorize(url.searchParams)) };
    if (area === 'frame')
      return { body: `<iframe title="Tool" src="/open/${id}${url.search}" width="900" height="700"></iframe>` };
    if (area === 'open') {
      const { user, link } = Object.fromEntries<string>(url.searchParams);
      const login = this.login({ id: user } as User, { course: id, link: Number(link), isPlacing: link === undefined });
      return { body: selfPosting(`${this.tool.origin}/api/lti/login`, login) };
    }
    if (area === 'placed') return this.place(id, form.get('JWT')).then(() => ({ body: '<p>Placed.</p>' }));
    if (area === 'configuration' || area === 'registrations') return this.register(area, headers, body);
    if (area === 'token') {
      await this.fromTool(form.get('client_assertion'), `${this.origin}/token`);
      const access_token = randomUUID();
      this.tokens.set(access_token, form.get('scope'));
      return { body: { access_token, token_type: 'Bearer', expires_in: 3600 } };
    }
    if (!course) return { status: 404 };
    const needed = {
      'GET roster': ROSTER_SCOPE,
      'POST scores': 'score',
      'GET results': 'result.readonly',
      'GET columns': 'lineitem.readonly',
    };
    if (!this.tokens.get(headers.authorization?.slice(7))?.endsWith(needed[kind] ?? 'lineitem')) return { status: 401 };
    if (area === 'roster') return this.roster(course.users, url);
    if (url.searchParams.get('type_id') !== '1') return { status: 400 };
    const reply = course.book.answer(kind, column, url.searchParams.get('user_id'), body && JSON.parse(body));
    return Array.isArray(reply.body) ? paged(reply.body, url) : reply;
  }

  private register(area: string, headers, body: string) {
    if (headers.authorization !== 'Bearer once') return { status: 401 };
    const { issuer, authorizationUrl, tokenUrl, keysUrl } = this.settings;
    if (area === 'registrations') {
      this.registration = JSON.parse(body);
      const tool = this.product === 'canvas' ? {} : { deployment_id: this.deployment };
      return { body: { client_id: this.clientId, 'https://purl.imsglobal.org/spec/lti-tool-configuration': tool } };
    }
    return {
      body: {
        ...{ issuer, authorization_endpoint: authorizationUrl, token_endpoint: tokenUrl, jwks_uri: keysUrl },
        registration_endpoint: `${this.origin}/registrations`,
        'https://purl.imsglobal.org/spec/lti-platform-configuration': { product_family_code: this.product },
      },
    };
  }

  /** The address at which the LMS opens a registration link. */
  registering(link: string) {
    return `${link}?${new URLSearchParams({ openid_configuration: `${this.origin}/configuration`, registration_token: 'once' })}`;
  }
}

function paged(items: unknown[], url: URL, wrap = (page: unknown[]): unknown => page) {
  const [from, next] = [Number(url.searchParams.get('from')), new URL(url)];
  next.searchParams.set('from', String(from + PAGE));
  const headers = from + PAGE < items.length ? { Link: `<${url}>; rel="current", <${next}>; rel="next"` } : {};
  return { body: wrap(items.slice(from, from + PAGE)), headers };
}

export const TEACHER: User = { id: '3', role: 'teacher', name: 'Tess Teacher', login: 'tess' };

export const students = (count: number): User[] =>
  Array.from({ length: count }, (_, index) => ({
    id: String(100 + index),
    role: 'student',
    name: `Student ${index}`,
    email: `s${index}@example.edu`,
  }));
