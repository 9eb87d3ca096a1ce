import * as z from 'zod/mini';

/** What the popup, the shortcut or the context menu asks the panel to do with a tab. */
export const errandSchema = z.object({
  action: z.enum(['talk', 'explain', 'save']),
  tabId: z.number(),
  frameId: z.number(),
  /** The selection as the context menu gave it, for places that no script can read, such as a PDF. */
  selection: z.nullable(z.string()),
  inFormField: z.boolean(),
});
export type Errand = z.infer<typeof errandSchema>;

export function talkErrand(tabId: number): Errand {
  return { action: 'talk', tabId, frameId: 0, selection: null, inFormField: false };
}
