import { fireEvent, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { beforeEach, expect, test } from 'vitest';
import { adoptDraft } from '@/lib/panel/conversation/draft';
import { renderInPanel } from '@/tests/support/render-panel';
import { Composer } from './composer';

const ref = { profileId: 'prof_sample', conversationId: 'conv_1' };
const conversation = {
  id: 'conv_1',
  profileId: 'prof_sample',
  messages: [],
  pending: null,
  pendingRetry: null,
  phase: 'roleplay',
};
const box = () => screen.getByRole<HTMLTextAreaElement>('textbox', { name: 'Message' });
const renderComposer = () => renderInPanel(<Composer conversation={conversation} />);

beforeEach(() => {
  adoptDraft(null);
  adoptDraft(ref);
});

test('Enter sends, but not with Shift, nor while it confirms composed input', async () => {
  const { sent } = renderComposer();
  await userEvent.type(box(), 'にほん');
  fireEvent.keyDown(box(), { key: 'Enter', isComposing: true });
  fireEvent.keyDown(box(), { key: 'Enter', keyCode: 229 });
  fireEvent.keyDown(box(), { key: 'Enter', shiftKey: true });
  expect(box().value).toBe('にほん');

  await userEvent.keyboard('ご{Enter}');
  await waitFor(() => expect(sent('turn.send')).toMatchObject([{ text: 'にほんご' }]));
  expect(box().value).toBe('');
});

test('the draft is stored once the typing pauses', async () => {
  const { sent } = renderComposer();
  await userEvent.type(box(), 'Sí');
  await waitFor(() => expect(sent('draft.save').at(-1)).toMatchObject({ text: 'Sí' }));
});

test('a message that the worker never answers comes back, and goes again under the same id', async () => {
  const { worker, sent } = renderComposer();
  await userEvent.type(box(), 'Hola');
  worker.mockRejectedValue(new Error('The message port closed.'));
  await userEvent.keyboard('{Enter}');
  await screen.findByRole('alert');
  expect(box().value).toBe('Hola');

  worker.mockResolvedValue({ ok: true, data: null });
  await userEvent.keyboard('{Enter}');
  await waitFor(() => expect(sent('turn.send')).toHaveLength(3));
  expect(new Set(sent('turn.send').map(({ turnId }) => turnId)).size).toBe(1);
});

test('a special letter goes in at the caret, as a capital with Shift', async () => {
  renderComposer();
  await userEvent.type(box(), 'ao{ArrowLeft}');
  await userEvent.click(screen.getByRole('button', { name: 'ñ' }));
  fireEvent.click(screen.getByRole('button', { name: 'á' }), { shiftKey: true });
  expect(box().value).toBe('añÁo');
});
