import type { ShownText } from '../i18n/coded-text';
import { coded } from '../i18n/english';
import { AparteError } from './errors';

const LOOPBACK = /^(localhost|.+\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/;
const PRIVATE_ADDRESS =
  /^((10\.\d+|192\.168|172\.(1[6-9]|2\d|3[01]))\.\d+\.\d+|\[f[cd][\da-f]{2}:.*\])$/;
const PRIVATE_NAME = /^([^.:]+|.+\.(local|lan|internal|home\.arpa))$/;

type Reach = 'this-computer' | 'own-network' | 'internet';

export function reachOf(baseUrl: string): Reach {
  const { hostname } = new URL(baseUrl);
  if (LOOPBACK.test(hostname)) return 'this-computer';
  return PRIVATE_ADDRESS.test(hostname) || PRIVATE_NAME.test(hostname) ? 'own-network' : 'internet';
}

/** Ollama passes a model with such a tag on to its own servers. */
export function isOllamaCloud(model: string): boolean {
  return /:([^:/]*-)?cloud$/i.test(model);
}

/** Where a model runs, which is not always where its server is. */
export function reachOfModel({ baseUrl, model }: { baseUrl: string; model: string }): Reach {
  return isOllamaCloud(model) ? 'internet' : reachOf(baseUrl);
}

function parseAddress(typed: string): URL | null {
  if (/\s/.test(typed)) return null;
  try {
    if (typed.includes('://')) return new URL(typed);
    const plain = `http://${typed}`;
    return new URL(reachOf(plain) === 'internet' ? `https://${typed}` : plain);
  } catch {
    return null;
  }
}

/** Takes an address as people paste it, with or without its scheme. */
export function tidyAddress(typed: string, notAnAddress: ShownText): URL {
  const url = parseAddress(typed.trim());
  if (!url || !/^https?:$/.test(url.protocol) || !/^[\w.:[\]-]+$/.test(url.hostname)) {
    throw new AparteError('bad_request', notAnAddress);
  }
  if (url.username || url.password) {
    throw new AparteError('bad_request', coded('models.passwordInAddress'));
  }
  return url;
}

/** A model server's address, which may lack its `/v1` or have an endpoint at its end. */
export function tidyBaseUrl(typed: string): string {
  const url = tidyAddress(typed, coded('models.notAnAddress'));
  const path = url.pathname.replace(/\/+/g, '/').replace(/(\/chat\/completions|\/models)?\/?$/, '');
  return url.origin + (/\/v\d/.test(path) ? path : `${path}/v1`);
}

/** Takes a key as people paste it: wrapped over lines, in quotes, or after "Bearer". */
export function tidyApiKey(typed: string): string {
  const key = typed.replace(/^\s*Bearer\s+/i, '').replace(/[\s\p{Cf}"'‘’“”]/gu, '');
  if (/[^!-~]/.test(key)) {
    throw new AparteError('wrong_key', coded('models.notAKey'));
  }
  return key;
}

/** The match pattern that gives access to a server's host, on any port, and to no other. */
export function hostPatternOf(baseUrl: string): string {
  const { protocol, hostname } = new URL(baseUrl);
  return `${protocol}//${hostname}/*`;
}
