// What to paste where, in each LMS's own words.
import type { Product } from '../../../classroom/lti/platforms/products.ts';
import type { ToolAddresses } from '../../../classroom/lti/platforms/tool.ts';

interface Guide {
  before: string;
  paste: Record<string, keyof ToolAddresses>;
  after: string;
}

export const GUIDES: Record<Product, Guide> = {
  moodle: {
    before:
      'Open Site administration > Plugins > External tool > Manage tools, and configure a tool manually, with the version LTI 1.3.',
    paste: {
      'Tool URL': 'launch',
      'Public keyset': 'keys',
      'Initiate login URL': 'login',
      'Redirection URI(s)': 'launch',
    },
    after:
      'Tick “Supports Deep Linking”. Under Services, choose grade sync with column management, and names and roles. Under Privacy, share names. The tool’s configuration details then show the client id and the deployment id.',
  },
  canvas: {
    before: 'Open Admin > Developer Keys, add an LTI key, and choose the method “Enter URL”.',
    paste: { 'JSON URL': 'canvas', 'Redirect URIs': 'launch' },
    after:
      'Turn the key on. Its number is the client id. Add an app by that client id under Settings > Apps, whose menu then shows the deployment id.',
  },
  blackboard: {
    before: 'Register an application at Anthology’s developer portal, with support for LTI 1.3.',
    paste: {
      Domain: 'domain',
      'Login Initiation URL': 'login',
      'Tool Redirect URL(s)': 'launch',
      'Tool JWKS URL': 'keys',
    },
    after:
      'The application id is the client id. In Blackboard, register an LTI 1.3 tool by it, which shows the deployment id. Allow the grade and membership services, send names and roles, and add a deep linking placement for the redirect URL.',
  },
  brightspace: {
    before: 'Open Admin Tools > Manage Extensibility > LTI Advantage, and register a standard tool.',
    paste: { Domain: 'origin', 'Redirect URLs': 'launch', 'OpenID Connect Login URL': 'login', 'Keyset URL': 'keys' },
    after:
      'Tick the extensions for grades, deep linking, and names and roles. The registration shows the client id. Under External Learning Tools, add a deployment that sends names, and a deep linking link to the redirect URL.',
  },
  other: {
    before: 'Add an LTI 1.3 tool.',
    paste: {
      'Login initiation URL': 'login',
      'Launch, redirect and deep linking URL': 'launch',
      'Key set URL': 'keys',
    },
    after: 'Allow deep linking, the grade services, and names and roles.',
  },
};
