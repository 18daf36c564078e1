// The LMSs that Warren knows by name. Pure, so the browser may use it too.

export const PRODUCTS = {
  moodle: 'Moodle',
  canvas: 'Canvas',
  blackboard: 'Blackboard',
  brightspace: 'Brightspace',
  other: 'Another LMS',
};

export type Product = keyof typeof PRODUCTS;

const FAMILIES: [RegExp, Product][] = [
  [/moodle/i, 'moodle'],
  [/canvas/i, 'canvas'],
  [/blackboard/i, 'blackboard'],
  [/desire2learn|brightspace/i, 'brightspace'],
];

/** From the `product_family_code` by which an LMS names itself. */
export const productOf = (family: string): Product => FAMILIES.find(([code]) => code.test(family))?.[1] ?? 'other';

/** What follows from the address of the LMS's site and the client id. */
export function usualAddresses(product: Product, site: string, clientId: string): Record<string, string> {
  const addresses = {
    moodle: {
      issuer: site,
      authorizationUrl: `${site}/mod/lti/auth.php`,
      tokenUrl: `${site}/mod/lti/token.php`,
      keysUrl: `${site}/mod/lti/certs.php`,
    },
    canvas: {
      issuer: 'https://canvas.instructure.com',
      authorizationUrl: 'https://sso.canvaslms.com/api/lti/authorize_redirect',
      tokenUrl: 'https://sso.canvaslms.com/login/oauth2/token',
      keysUrl: 'https://sso.canvaslms.com/api/lti/security/jwks',
    },
    blackboard: {
      issuer: 'https://blackboard.com',
      authorizationUrl: 'https://developer.blackboard.com/api/v1/gateway/oidcauth',
      tokenUrl: 'https://developer.blackboard.com/api/v1/gateway/oauth2/jwttoken',
      keysUrl: `https://developer.blackboard.com/api/v1/management/applications/${clientId}/jwks.json`,
    },
    brightspace: {
      issuer: site,
      authorizationUrl: `${site}/d2l/lti/authenticate`,
      tokenUrl: 'https://auth.brightspace.com/core/connect/token',
      keysUrl: `${site}/d2l/.well-known/jwks`,
      audience: 'https://api.brightspace.com/auth/token',
    },
    other: {},
  };
  return addresses[product];
}
