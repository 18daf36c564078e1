// The names that the LTI specifications give to claims and scopes.

export const CLAIM = 'https://purl.imsglobal.org/spec/lti/claim/';
export const LINKING_CLAIM = 'https://purl.imsglobal.org/spec/lti-dl/claim/';
export const GRADES_CLAIM = 'https://purl.imsglobal.org/spec/lti-ags/claim/endpoint';
export const ROSTER_CLAIM = 'https://purl.imsglobal.org/spec/lti-nrps/claim/namesroleservice';

export const SCOPES = {
  columns: 'https://purl.imsglobal.org/spec/lti-ags/scope/lineitem',
  readColumns: 'https://purl.imsglobal.org/spec/lti-ags/scope/lineitem.readonly',
  results: 'https://purl.imsglobal.org/spec/lti-ags/scope/result.readonly',
  scores: 'https://purl.imsglobal.org/spec/lti-ags/scope/score',
  roster: 'https://purl.imsglobal.org/spec/lti-nrps/scope/contextmembership.readonly',
};

export type Scope = keyof typeof SCOPES;
