import { create } from 'zustand';
import { DEFAULT_VOICE_SETTINGS, type VoiceSettings } from '@/lib/core/voice/settings';
import { onStorageChange } from '@/lib/storage/chrome-area';
import { voiceSettingsDocument } from '@/lib/storage/voice-documents';
import { reader } from '../reader';
import { request } from '../worker';

export const useVoiceSettings = create<VoiceSettings>(() => DEFAULT_VOICE_SETTINGS);

async function load(): Promise<void> {
  useVoiceSettings.setState((await reader.get(voiceSettingsDocument)) ?? DEFAULT_VOICE_SETTINGS);
}

export async function changeVoiceSettings(changes: Partial<VoiceSettings>): Promise<void> {
  await request('voice.updateSettings', changes);
  useVoiceSettings.setState(changes);
}

// Read ahead of the conversation, so that listening mode never lets a line show for a moment.
void load();
onStorageChange((changes) => voiceSettingsDocument.key in changes && void load());
