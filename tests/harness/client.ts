/** Talks to the site as curl with a cookie jar does. */
export function createClient(siteUrl, ownHeaders = {}) {
  const client = {
    cookie: '',

    /** `json` is sent as JSON, `body` as it is. Redirects are not followed. */
    async send(method, path, { json, body = JSON.stringify(json), headers = {} } = {}) {
      const response = await fetch(new URL(path, siteUrl), {
        method,
        body,
        duplex: 'half',
        redirect: 'manual',
        headers: {
          ...(json !== undefined && { 'Content-Type': 'application/json' }),
          ...(client.cookie && { Cookie: client.cookie }),
          ...ownHeaders,
          ...headers,
        },
      });
      client.cookie = response.headers.getSetCookie().at(-1)?.split(';')[0] ?? client.cookie;
      const bytes = Buffer.from(await response.arrayBuffer());
      const isJson = bytes.length > 0 && response.headers.get('Content-Type')?.startsWith('application/json');
      return {
        status: response.status,
        headers: response.headers,
        bytes,
        // A download may be 50 MB.
        get text() {
          return bytes.toString();
        },
        body: isJson ? JSON.parse(bytes.toString()) : undefined,
      };
    },

    get: (path, headers) => client.send('GET', path, { headers }),
    post: (path, json, headers) => client.send('POST', path, { json, headers }),
    put: (path, json, headers) => client.send('PUT', path, { json, headers }),
    delete: (path, headers) => client.send('DELETE', path, { headers }),
  };
  return client;
}
