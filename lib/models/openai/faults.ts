import { APIConnectionError, APIConnectionTimeoutError, APIError } from 'openai';
import { AparteError } from '@/lib/core/errors';
import { reachOf } from '@/lib/core/server-address';

const NO_CREDIT =
  /insufficient_quota|credit_balance_exhausted|(spend|usage)_limit_exceeded|insufficient (credits|balance)/;
const BAD_KEY = /invalid_api_key|api key not valid|valid api key/;
const NO_SUCH_MODEL =
  /model_not_found|no models? loaded|(invalid|unknown|not a valid) model|\bmodel\b.{0,120}(not found|not exist|deprecated|decommissioned|shut down)/;
const TOO_LONG = /context[_ ](length|size|window)|too many tokens/;
const FILTERED = /content_filter|content_policy|moderation/;

const OWN_WORDS = {
  cut_off: 'The reply was cut off before it ended. Try again.',
  malformed: 'The server sent a reply that Aparte could not read. Try again.',
  refused: 'The model refused to answer that. Try again, or put it another way.',
  not_found: 'No model server answers at that address. Check the address in Settings.',
};

export function fault(code: keyof typeof OWN_WORDS): AparteError {
  return new AparteError(code, OWN_WORDS[code]);
}

/**
 * All that the server said, for matching only: it may quote the key. Servers put it in an object,
 * an array or a bare string.
 */
export function complaintOf(error: APIError): string {
  return JSON.stringify(error.error ?? error.message).toLowerCase();
}

function retryAfterMs(headers: Headers | undefined): number | undefined {
  const after = headers?.get('retry-after') ?? '';
  return [
    Number.parseFloat(headers?.get('retry-after-ms') ?? ''),
    /^[\d.]+$/.test(after) ? Number(after) * 1000 : Date.parse(after) - Date.now(),
  ].find((ms) => ms >= 0);
}

function fromAnswer(error: APIError, host: string, model: string | undefined): AparteError {
  const complaint = complaintOf(error);
  // An error inside a stream has no status, though some servers give one as its code.
  const status = error.status ?? (Number(error.code) || 500);
  const wait = retryAfterMs(error.headers);

  if (status === 402 || NO_CREDIT.test(complaint)) {
    return new AparteError(
      'no_credit',
      `Your account at ${host} is out of credit, or over its spending limit. Add credit there, then try again.`,
    );
  }
  if (status === 401 || BAD_KEY.test(complaint)) {
    return new AparteError(
      'wrong_key',
      `The API key for ${host} is wrong or missing. Enter it again in Settings.`,
    );
  }
  if (status === 429 || /rate_limit|slow_down/.test(complaint)) {
    const pause = wait && wait > 1000 ? `${Math.ceil(wait / 1000)} seconds` : 'a moment';
    const message = `You have hit the rate limit at ${host}. Wait ${pause}, then try again.`;
    return new AparteError('rate_limited', message, wait);
  }
  if (model && status < 500 && NO_SUCH_MODEL.test(complaint)) {
    return new AparteError(
      'unknown_model',
      `${host} has no model named “${model}”, or your key may not use it. Choose another in Settings.`,
    );
  }
  if (status === 413 || TOO_LONG.test(complaint)) {
    return new AparteError(
      'too_large',
      'This is more text than the model can hold. Raise its context length, or start a new conversation.',
    );
  }
  if (FILTERED.test(complaint)) return fault('refused');
  if (status === 403) {
    return new AparteError(
      'forbidden',
      `${host} does not allow this request. Check that it serves your account and region, and that it accepts browser extensions.`,
    );
  }
  if (status === 404 || status === 405) return fault('not_found');
  if (status === 504 || status === 408) {
    return new AparteError('timed_out', `${host} did not answer in time. Try again.`, wait ?? 0);
  }
  if (status >= 500 || status === 409) {
    const message = `${host} is overloaded or unavailable. Try again in a moment.`;
    return new AparteError('unavailable', message, wait);
  }
  return new AparteError(
    'bad_request',
    `${host} rejected the request (status ${status}). Try again, or choose another model in Settings.`,
  );
}

/** Puts any error of the SDK in our own words. */
export function explainFault(
  error: unknown,
  { baseUrl, model }: { baseUrl: string; model?: string },
): AparteError {
  if (error instanceof AparteError) return error;
  if (error instanceof Error && error.cause instanceof AparteError) return error.cause;
  const { host } = new URL(baseUrl);
  if (error instanceof APIConnectionTimeoutError) {
    return new AparteError('timed_out', `${host} did not answer in time. Try again.`);
  }
  if (error instanceof APIConnectionError) {
    const check =
      reachOf(baseUrl) === 'internet' ? 'your internet connection' : 'that the server is running';
    return new AparteError(
      'no_network',
      `Could not reach ${host}. Check ${check}, then try again.`,
    );
  }
  if (error instanceof APIError) return fromAnswer(error, host, model);
  // Reading a body throws a TypeError when the connection breaks.
  return fault(error instanceof TypeError ? 'cut_off' : 'malformed');
}
