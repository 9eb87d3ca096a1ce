export const voiceRequests = {};
