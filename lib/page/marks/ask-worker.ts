import { browser } from 'wxt/browser';
import {
  markerAnswerSchema,
  markerRequests,
  type MarkerInput,
  type MarkerOutput,
  type MarkerRequest,
} from '@/lib/core/marks/marker-requests';

/** Fails with a message that is fit to show, or an empty one if the worker did not answer. */
export async function askWorker<Type extends MarkerRequest>(
  type: Type,
  data: MarkerInput<Type>,
): Promise<MarkerOutput<Type>> {
  const send = async (): Promise<unknown> => browser.runtime.sendMessage({ marker: type, data });
  const answer = markerAnswerSchema.safeParse(await send().catch(() => null)).data;
  if (!answer || 'problem' in answer) throw new Error(answer?.problem);
  return markerRequests[type].output.parse(answer.data) as MarkerOutput<Type>;
}
