// Stands in for next/headers, which works only inside Next's server.
export const request = { headers: new Headers() };

export const headers = async () => request.headers;

export const cookies = async () => new Map();
