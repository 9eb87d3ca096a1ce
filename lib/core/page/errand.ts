import * as z from 'zod/mini';
import { idSchema } from '../primitives';

const tabErrandSchema = z.object({
  action: z.enum(['talk', 'explain', 'save']),
  tabId: z.number(),
  frameId: z.number(),
  /** The selection as the context menu gave it, for places that no script can read, such as a PDF. */
  selection: z.nullable(z.string()),
  inFormField: z.boolean(),
});
export type TabErrand = z.infer<typeof tabErrandSchema>;

/** What the popup, the shortcut or the context menu asks the panel to do. */
export const errandSchema = z.union([
  tabErrandSchema,
  z.object({ action: z.literal('continue'), profileId: idSchema, conversationId: idSchema }),
]);
export type Errand = z.infer<typeof errandSchema>;

export function talkErrand(tabId: number): TabErrand {
  return { action: 'talk', tabId, frameId: 0, selection: null, inFormField: false };
}
