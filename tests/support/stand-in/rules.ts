import { strictSchemaProblem } from './json-schema';
import type { RecordedRequest } from './request';

export interface Rejection {
  status: number;
  message: string;
  type?: string;
  code?: string | null;
  param?: string;
  headers?: Record<string, string>;
}

const KNOWN_PARAMETERS =
  'model messages response_format stream stream_options max_completion_tokens max_tokens reasoning_effort temperature top_p logprobs stop n store seed prompt_cache_key prompt_cache_options';
const EFFORTS = ['none', 'low', 'medium', 'high', 'xhigh', 'max'];

function invalid(param: string, message: string, code: string | null = null): Rejection {
  return { status: 400, message, param, code };
}

function unsupported(param: string) {
  const message = `Unsupported parameter: '${param}' is not supported with this model.`;
  return invalid(param, message, 'unsupported_parameter');
}

function formatProblem({ body, messages }: RecordedRequest, refused: string[]) {
  const { type, json_schema: format } = body.response_format ?? { type: 'text' };
  if (refused.includes(type)) {
    return invalid('response_format', `'response_format' of type '${type}' is not supported.`);
  }
  if (type === 'json_object' && !messages.some(({ content }) => /json/i.test(content))) {
    return invalid('messages', "'messages' must contain the word 'json' in some form.");
  }
  if (type !== 'json_schema') return null;
  const problem =
    format?.schema && format.strict && /^[\w-]{1,64}$/.test(format.name ?? '')
      ? strictSchemaProblem(format.schema)
      : "'json_schema' needs a plain 'name', a 'schema' and 'strict'";
  return problem
    ? invalid('response_format', `Invalid schema for response_format: ${problem}.`)
    : null;
}

/** OpenAI's own models are strict; other servers ignore what they do not know. */
function openAiProblem({ body }: RecordedRequest) {
  const unknown = Object.keys(body).find((name) => !KNOWN_PARAMETERS.split(' ').includes(name));
  if (unknown) return invalid(unknown, `Unrecognized request argument supplied: ${unknown}`);
  if (body.model.startsWith('gpt-4')) {
    return 'reasoning_effort' in body ? unsupported('reasoning_effort') : null;
  }
  const effort = String(body.reasoning_effort ?? 'medium');
  if (!EFFORTS.includes(effort) || (effort === 'none' && body.model.endsWith('-sol'))) {
    const message = `Unsupported value: 'reasoning_effort' does not support '${effort}' with this model.`;
    return invalid('reasoning_effort', message, 'unsupported_value');
  }
  const sampling = effort === 'none' ? [] : ['temperature', 'top_p', 'logprobs'];
  const banned = ['max_tokens', 'stop', 'n', ...sampling].find((name) => name in body);
  return banned ? unsupported(banned) : null;
}

/** Why a real server would turn this chat request down, or null. */
export function chatProblem(request: RecordedRequest, refused: string[]): Rejection | null {
  const { body, messages } = request;
  if (!body.model) return invalid('model', 'You must provide a model parameter.');
  if (messages.length === 0) return invalid('messages', "'messages' must not be empty.");
  if (body.stream_options && !body.stream) {
    return invalid('stream_options', "'stream_options' is only allowed when 'stream' is true.");
  }
  const parameter = refused.find((name) => name in body);
  if (parameter) return unsupported(parameter);
  return (
    formatProblem(request, refused) ??
    (body.model.startsWith('gpt-') ? openAiProblem(request) : null)
  );
}
