import { voiceSettingsSchema, type VoiceSettings } from '@/lib/core/voice/settings';
import type { StoredDocument } from './document';

export const voiceSettingsDocument: StoredDocument<VoiceSettings> = {
  key: 'voice_settings',
  schema: voiceSettingsSchema,
};
