import * as z from 'zod/mini';
import { idSchema } from '../primitives';

const tabCommandSchema = z.object({
  action: z.enum(['talk', 'explain', 'save', 'check', 'read']),
  tabId: z.number(),
  frameId: z.number(),
  /** The selection as the context menu gave it, for places that no script can read, such as a PDF. */
  selection: z.nullable(z.string()),
  inFormField: z.boolean(),
  /** All of the page is wanted, whatever is selected on it. */
  isWhole: z.optional(z.boolean()),
  /** The button that was clicked said where the text goes. */
  isInformed: z.optional(z.boolean()),
});
export type TabCommand = z.infer<typeof tabCommandSchema>;

/** What the popup, the shortcut or the context menu asks the panel to do. */
export const panelCommandSchema = z.union([
  tabCommandSchema,
  z.object({ action: z.literal('continue'), profileId: idSchema, conversationId: idSchema }),
]);
export type PanelCommand = z.infer<typeof panelCommandSchema>;

export function checkCommand(tabId: number): TabCommand {
  return { ...talkCommand(tabId), action: 'check' };
}

export function readCommand(tabId: number): TabCommand {
  return { ...talkCommand(tabId), action: 'read' };
}

export function talkCommand(tabId: number): TabCommand {
  return { action: 'talk', tabId, frameId: 0, selection: null, inFormField: false };
}
