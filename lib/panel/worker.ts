import type { Input, Output, RequestType } from '@/lib/messaging/protocol';

/** The protocol's schemas are not needed for the first paint, so they load after it. */
export function loadWorkerClient(): Promise<typeof import('@/lib/messaging/client')> {
  return import('@/lib/messaging/client');
}

/** Asks the worker to do something. Fails with an `AparteError` whose message is fit to show. */
export async function request<Type extends RequestType>(
  type: Type,
  data: Input<Type>,
): Promise<Output<Type>> {
  return (await loadWorkerClient()).sendRequest(type, data);
}
