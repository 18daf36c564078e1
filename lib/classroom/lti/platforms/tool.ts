// How Warren describes itself to an LMS.
import { SCOPES } from '../names.ts';

const TITLE = 'Warren';
const DESCRIPTION = 'Lessons and graded labs on RabbitMQ.';
const CANVAS = 'https://canvas.instructure.com/lti';
const CANVAS_PLACEMENTS = ['assignment_selection', 'link_selection', 'module_menu_modal'];

export const toolAddresses = (origin: string) => ({
  origin,
  domain: new URL(origin).host,
  login: `${origin}/api/lti/login`,
  launch: `${origin}/api/lti/launch`,
  keys: `${origin}/api/lti/jwks`,
  canvas: `${origin}/api/lti/canvas`,
});

export type ToolAddresses = ReturnType<typeof toolAddresses>;

/** The request of a dynamic registration. It asks only for the scopes that the LMS offers. */
export function registrationRequest(origin: string, isCanvas: boolean, offered = Object.values(SCOPES)) {
  const { domain, login, launch, keys } = toolAddresses(origin);
  const picker = { type: 'LtiDeepLinkingRequest', target_link_uri: launch, label: TITLE };
  return {
    application_type: 'web',
    response_types: ['id_token'],
    grant_types: ['implicit', 'client_credentials'],
    token_endpoint_auth_method: 'private_key_jwt',
    client_name: TITLE,
    logo_uri: `${origin}/icon.svg`,
    initiate_login_uri: login,
    redirect_uris: [launch],
    jwks_uri: keys,
    scope: Object.values(SCOPES)
      .filter((scope) => offered.includes(scope))
      .join(' '),
    'https://purl.imsglobal.org/spec/lti-tool-configuration': {
      domain,
      description: DESCRIPTION,
      target_link_uri: launch,
      claims: ['iss', 'sub', 'name', 'given_name', 'family_name', 'email'],
      messages: [isCanvas ? { ...picker, placements: CANVAS_PLACEMENTS } : picker],
      // Otherwise Canvas sends no names.
      ...(isCanvas && { [`${CANVAS}/privacy_level`]: 'public' }),
    },
  };
}

/** What Canvas reads from an address, to fill in a developer key. */
export function canvasConfiguration(origin: string) {
  const { domain, login, launch, keys } = toolAddresses(origin);
  const placements = CANVAS_PLACEMENTS.map((placement) => ({
    placement,
    message_type: 'LtiDeepLinkingRequest',
    target_link_uri: launch,
  }));
  return {
    title: TITLE,
    description: DESCRIPTION,
    oidc_initiation_url: login,
    target_link_uri: launch,
    public_jwk_url: keys,
    scopes: Object.values(SCOPES),
    extensions: [
      { domain, platform: 'canvas.instructure.com', privacy_level: 'public', settings: { text: TITLE, placements } },
    ],
  };
}
