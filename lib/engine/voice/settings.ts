import { DEFAULT_VOICE_SETTINGS, type VoiceSettings } from '@/lib/core/voice/settings';
import type { Reader, Store } from '@/lib/storage/store';
import { voiceSettingsDocument } from '@/lib/storage/voice-documents';

export async function readVoiceSettings(reader: Reader): Promise<VoiceSettings> {
  return (await reader.get(voiceSettingsDocument)) ?? DEFAULT_VOICE_SETTINGS;
}

export function changeVoiceSettings(store: Store, changes: Partial<VoiceSettings>): Promise<void> {
  return store.transact(async (transaction) => {
    transaction.put(voiceSettingsDocument, {
      ...(await readVoiceSettings(transaction)),
      ...changes,
    });
  });
}
